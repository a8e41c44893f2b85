/* Start-up of the rules core. */
#include "chess/chess.h"

#include "base/cpu.h"
#include "chess/attacks.h"
#include "chess/setup.h"
#include "chess/zobrist.h"

void chess_init(void)
{
    cpu_init();
    attacks_init();
    zobrist_init();
    setup_init();
}
