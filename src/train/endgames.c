/* The positions, each with its goal and the idea behind it. */
#include "train/endgames.h"

#include "base/memory.h"

static const char MATES[] = "Basic mates";
static const char PAWNS[] = "Pawn endings";
static const char MINORS[] = "Minor pieces";
static const char QUEENS[] = "Queen endings";
static const char ROOKS[] = "Rook endings";

const Endgame ENDGAMES[] = {
    {MATES, "Two rooks", "8/8/8/4k3/8/8/8/R3K2R w - - 0 1", GOAL_WIN,
     "One rook fences the king in while the other checks it back a rank; when the king comes "
     "close, move them to the far side."},
    {MATES, "Queen", "8/8/8/4k3/8/8/8/3QK3 w - - 0 1", GOAL_WIN,
     "Shrink the king's box with the queen, leave it two squares on the edge to avoid stalemate, "
     "then bring your own king."},
    {MATES, "Rook", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1", GOAL_WIN,
     "Cut the king off with the rook, and check when the kings face each other; a waiting move "
     "can make them do so."},
    {MATES, "Two bishops", "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1", GOAL_WIN,
     "Side by side the bishops form a wall; with your king's help, push the enemy king to the "
     "edge and then into a corner."},
    {MATES, "Bishop and knight", "8/8/8/4k3/8/8/8/4KBN1 w - - 0 1", GOAL_WIN,
     "Mate can be forced only in a corner of the bishop's colour, so drive the king to the edge "
     "and then along it to such a corner."},
    {PAWNS, "Rule of the square", "7k/8/8/5K2/1p6/8/8/8 w - - 0 1", GOAL_HOLD,
     "Picture a square with the pawn's path as one side: your king catches the pawn only if it "
     "can step inside."},
    {PAWNS, "King in front of the pawn", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", GOAL_WIN,
     "Lead with the king, two ranks ahead of the pawn, and save the pawn's moves for when you "
     "need to pass."},
    {PAWNS, "Taking the opposition", "8/4k3/8/8/4K3/4P3/8/8 w - - 0 1", GOAL_WIN,
     "Face the enemy king with one square between; when it steps to one side, advance on the "
     "other."},
    {PAWNS, "Defending by opposition", "8/8/4p3/4k3/8/8/4K3/8 w - - 0 1", GOAL_HOLD,
     "Face the enemy king with one square between, so that it cannot get two ranks ahead of its "
     "pawn."},
    {PAWNS, "Straight back", "8/8/8/8/3k4/4p3/4K3/8 w - - 0 1", GOAL_HOLD,
     "Retreat on the pawn's file, so that you can face the enemy king on whichever side it comes "
     "forward."},
    {PAWNS, "Rook's pawn", "8/8/8/p7/8/1k6/3K4/8 w - - 0 1", GOAL_HOLD,
     "Reach the corner, or shut the enemy king in on the edge from c1 and c2, and a rook's pawn "
     "cannot win."},
    {PAWNS, "Key squares", "5k2/8/8/8/1P6/8/8/3K4 w - - 0 1", GOAL_WIN,
     "The pawn queens if your king reaches a6, b6 or c6, so head for the one farthest from the "
     "enemy king."},
    {PAWNS, "Mined squares", "8/2K5/4p1k1/4P3/8/8/8/8 w - - 0 1", GOAL_WIN,
     "With the kings on d6 and f5, whoever is to move loses a pawn, so attack from d7 and let "
     "Black arrive first."},
    {PAWNS, "Outside passed pawn", "8/6p1/2k4p/P1p4P/2K3P1/8/8/8 w - - 0 1", GOAL_WIN,
     "Give up the a-pawn to lure the king away, take the c-pawn, and reach the other wing first."},
    {PAWNS, "Breakthrough", "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", GOAL_WIN,
     "Push the middle pawn, then give up a second one to clear the way for the third."},
    {PAWNS, "Shouldering", "8/p4K2/P7/8/8/8/1k6/8 w - - 0 1", GOAL_WIN,
     "Go to the pawn by a path that also blocks the enemy king, or it will reach c7 in time to "
     "shut you in."},
    {PAWNS, "Triangulation", "8/1p1k4/1P6/2PK4/8/8/8/8 w - - 0 1", GOAL_WIN,
     "Walk your king round a triangle to reach this same position with Black to move."},
    {PAWNS, "Reti's study", "7K/8/k1P5/7p/8/8/8/8 w - - 0 1", GOAL_HOLD,
     "On the long diagonal your king has two aims at once: to catch the enemy pawn, or to "
     "support your own."},
    {PAWNS, "Distant opposition", "8/8/8/4p1p1/8/5P2/6K1/3k4 w - - 0 1", GOAL_HOLD,
     "Your own pawn spoils the close opposition, so face the enemy king along the rank from "
     "three squares away."},
    {MINORS, "Wrong bishop", "8/8/3b4/8/6kp/8/8/4K3 w - - 0 1", GOAL_HOLD,
     "The bishop does not cover the queening square, so once your king reaches the corner, "
     "nothing can drive it out."},
    {MINORS, "Bishop against rook", "6k1/R7/5K2/8/8/1b6/8/8 b - - 0 1", GOAL_HOLD,
     "Keep to the corner that your bishop cannot reach: there it can block a check, and the pin "
     "ends in stalemate."},
    {MINORS, "Knight against pawn", "7K/8/8/8/8/2k3N1/2p5/8 w - - 0 1", GOAL_HOLD,
     "Guard the queening square with the knight, and when it is chased away, look for a fork of "
     "the king and the new queen."},
    {QUEENS, "Queen against pawn", "K7/1Q6/8/8/8/8/3kp3/8 w - - 0 1", GOAL_WIN,
     "Check and pin until the king has to stand in front of its pawn, and each time bring your "
     "own king a step closer."},
    {QUEENS, "Bishop's pawn draws", "6K1/5P2/6q1/8/2k5/8/8/8 w - - 0 1", GOAL_HOLD,
     "Go to the corner, not in front of the pawn: if the queen takes it then, you are "
     "stalemated."},
    {QUEENS, "Queen against rook", "1k6/1r6/2K5/Q7/8/8/8/8 w - - 0 1", GOAL_WIN,
     "Reach this position with Black to move; the rook must then leave its king, and a series of "
     "checks wins it."},
    {ROOKS, "Rook against pawn", "7K/6R1/1k6/p7/8/8/8/8 w - - 0 1", GOAL_WIN,
     "Cut the king off along the fifth rank; if the pawn runs on alone, the rook picks it up."},
    {ROOKS, "Skewer on the seventh", "R7/P4k2/8/8/8/8/6K1/r7 w - - 0 1", GOAL_WIN,
     "Swing the rook to the far corner: if Black takes the pawn, a check on the seventh rank "
     "wins the rook."},
    {ROOKS, "Back-rank defence", "1r4k1/R7/6PK/8/8/8/8/8 b - - 0 1", GOAL_HOLD,
     "Against a knight's pawn it is enough to wait, with the king in front of it and the rook on "
     "the back rank."},
    {ROOKS, "Philidor position", "4k3/7R/r7/3KP3/8/8/8/8 b - - 0 1", GOAL_HOLD,
     "Keep the rook on your third rank until the pawn steps onto it, then go far behind and "
     "check the king."},
    {ROOKS, "Lucena position", "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1", GOAL_WIN,
     "Check the king away, lift the rook to the fourth rank, and walk your king out until the "
     "rook can block the checks."},
    {ROOKS, "Short side", "5k2/R7/5K2/5P2/8/8/8/5r2 b - - 0 1", GOAL_HOLD,
     "Take the king to the short side of the pawn, which leaves the long side free for your "
     "rook's checks."},
    {ROOKS, "Vancura position", "R7/6k1/P4r2/1K6/8/8/8/8 b - - 0 1", GOAL_HOLD,
     "Attack the pawn from the side, check whenever the king guards it, and go behind it only "
     "when it reaches the seventh rank."},
};

const size_t ENDGAME_COUNT = COUNT_OF(ENDGAMES);
