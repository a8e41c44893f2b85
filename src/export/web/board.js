// Draws the board. This script and those after it know no chess: each move carries the position
// after it, and so does each score for its start. Either is called a node here.
'use strict';

/**
 * An element that the page always has.
 * @param {string} selector
 * @param {ParentNode} within
 */
function element(selector, within = document) {
    return /** @type {HTMLElement} */ (within.querySelector(selector));
}

const SQUARE = 100;
const diagram = element('#diagram');
let isFlipped = false;

/**
 * Squares are numbered as White reads them, from a8. This gives the place where one is seen, and
 * the reverse.
 * @param {number} square
 */
function asSeen(square) {
    return isFlipped ? 63 - square : square;
}

/**
 * @param {string} shape
 * @param {number} square
 */
function use(shape, square) {
    const seen = asSeen(square);
    const place = `x="${(seen % 8) * SQUARE}" y="${Math.floor(seen / 8) * SQUARE}"`;
    return `<use href="#${shape}" ${place}/>`;
}

/** @param {string} [list] */
function squaresIn(list) {
    return list ? list.split(' ').map(Number) : [];
}

/** @param {string} letter as in a FEN */
function sideOf(letter) {
    return letter === letter.toUpperCase() ? 'white' : 'black';
}

/**
 * @param {string} letter
 * @param {number} square
 */
function drawPiece(letter, square) {
    return letter === '.' ? '' : use(`${sideOf(letter)}-${letter.toLowerCase()}`, square);
}

/** Marks and arrows come ready drawn, as White sees them. */
function turned(markup = '') {
    const turn = `rotate(${isFlipped ? 180 : 0} ${4 * SQUARE} ${4 * SQUARE})`;
    return `<g transform="${turn}">${markup}</g>`;
}

/**
 * @param {HTMLElement} node
 * @param {boolean} hasDrawings
 * @param {number} [inHand] the square of a piece that has been picked up
 */
function drawBoard(node, hasDrawings, inHand) {
    const {board = '', last, check, marks, arrows} = node.dataset;
    const layers = [
        '<use href="#squares"/>',
        ...squaresIn(last).map((square) => use('last-move', square)),
        ...squaresIn(check).map((square) => use('check', square)),
        hasDrawings ? turned(marks) : '',
        inHand === undefined ? '' : `<g class="in-hand">${use('mark', inHand)}</g>`,
        `<use href="#labels-${isFlipped ? 'black' : 'white'}"/>`,
        ...[...board].map(drawPiece),
        hasDrawings ? turned(arrows) : '',
    ];
    diagram.innerHTML = layers.join('');
}

/**
 * The square under the pointer, if it is on the board.
 * @param {MouseEvent} event
 */
function squareAt(event) {
    const {left, top, width} = diagram.getBoundingClientRect();
    const column = Math.floor((event.clientX - left) / width * 8);
    const row = Math.floor((event.clientY - top) / width * 8);
    const isOnBoard = Math.min(column, row) >= 0 && Math.max(column, row) < 8;
    return isOnBoard ? asSeen(row * 8 + column) : undefined;
}
