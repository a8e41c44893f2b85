/* Start-up of the rules core. */
#include "chess/chess.h"

#include "chess/attacks.h"
#include "chess/setup.h"
#include "chess/zobrist.h"

void chess_init(void)
{
    attacks_init();
    zobrist_init();
    setup_init();
}
