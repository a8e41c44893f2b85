/* The colours of the board as an image. */
#include "draw/style.h"

const Palette WOOD_PALETTE = {
    .light = 0xEEDCB8,
    .dark = 0xB08760,
    .last_move = 0xC5D33C,
    .check = 0xE8281E,
    .cursor = 0x1F5FD0,
    .in_hand = 0x1E6B34,
    .inks = {0x1D8A3A, 0xD0302A, 0xF0A500, 0x2467CF},
};

const Palette GREEN_PALETTE = {
    .light = 0xECEED4,
    .dark = 0x769A58,
    .last_move = 0xF2E63C,
    .check = 0xE8281E,
    .cursor = 0x1F5FD0,
    .in_hand = 0x17505E,
    .inks = {0x1D8A3A, 0xD0302A, 0xF0A500, 0x2467CF},
};

const Palette BLUE_PALETTE = {
    .light = 0xDFE6EC,
    .dark = 0x7C9DB8,
    .last_move = 0xA8D83C,
    .check = 0xE8281E,
    .cursor = 0xE07800,
    .in_hand = 0x1E6B34,
    .inks = {0x1D8A3A, 0xD0302A, 0xF0A500, 0x2467CF},
};

const Palette SLATE_PALETTE = {
    .light = 0xD8DADC,
    .dark = 0x8B9097,
    .last_move = 0x4FB8C8,
    .check = 0xE8281E,
    .cursor = 0x1F5FD0,
    .in_hand = 0x1E6B34,
    .inks = {0x1D8A3A, 0xD0302A, 0xF0A500, 0x2467CF},
};

/* Nothing rests on telling red from green. */
const Palette COLORBLIND_PALETTE = {
    .light = 0xDCDCDC,
    .dark = 0x909090,
    .last_move = 0x56B4E9,
    .check = 0xD55E00,
    .cursor = 0x0040E0,
    .in_hand = 0xA87000,
    .inks = {0x009E73, 0xD55E00, 0xF0D800, 0x0050C8},
};

const Palette GREY_PALETTE = {
    .light = 0xE8E8E8,
    .dark = 0xA4A4A4,
    .last_move = 0x585858,
    .check = 0x000000,
    .cursor = 0x000000,
    .in_hand = 0x202020,
    .inks = {0x303030, 0x000000, 0x707070, 0x505050},
};
