// Replays the scores of the page. It knows no chess: each move carries the position after it, and
// so does each score for its start. Either is called a node here.
'use strict';

const byId = (id) => document.getElementById(id);
const games = [...document.querySelectorAll('article')];
const chooser = byId('chooser');

let game; // the article that is shown
let nodes; // its nodes, by number
let continuations; // for each of them, the moves that can follow, the main one first
let current;
let isFlipped = false;

// ---- The board

const SQUARE = 100;

// Squares are numbered as they are read, from a8.
function placeOf(square) {
    const seen = isFlipped ? 63 - square : square;
    return `x="${(seen % 8) * SQUARE}" y="${Math.floor(seen / 8) * SQUARE}"`;
}

const use = (shape, square) => `<use href="#${shape}" ${placeOf(square)}/>`;

function useOnEach(shape, squares) {
    return squares ? squares.split(' ').map((square) => use(shape, Number(square))).join('') : '';
}

function drawPiece(letter, square) {
    if (letter === '.') {
        return '';
    }
    const side = letter === letter.toUpperCase() ? 'white' : 'black';
    return use(`${side}-${letter.toLowerCase()}`, square);
}

// Marks and arrows come ready drawn, as White sees them.
function turned(markup = '') {
    return `<g transform="rotate(${isFlipped ? 180 : 0} ${4 * SQUARE} ${4 * SQUARE})">${markup}</g>`;
}

function drawBoard() {
    const {board, last, check, marks, arrows} = current.dataset;
    byId('diagram').innerHTML = [
        '<use href="#squares"/>',
        useOnEach('last-move', last),
        useOnEach('check', check),
        turned(marks),
        `<use href="#labels-${isFlipped ? 'black' : 'white'}"/>`,
        ...[...board].map(drawPiece),
        turned(arrows),
    ].join('');
}

function writeCaption() {
    const figures = document.createElement('small');
    figures.textContent = current.dataset.figures ?? '';
    byId('caption').replaceChildren(current.dataset.name ?? 'Start', figures);
}

// ---- Moving about

const parentOf = (node) => nodes.get(node.dataset.parent);
const nextOf = (node) => continuations.get(node)[0];
const alternativesTo = (node) => continuations.get(parentOf(node)) ?? [node];

function goTo(node) {
    if (!node) {
        return;
    }
    current?.classList.remove('current');
    current = node;
    current.classList.add('current');
    drawBoard();
    writeCaption();
    (parentOf(node) ? node : game.firstElementChild).scrollIntoView({block: 'nearest'});
}

function endOfLine(node) {
    while (nextOf(node)) {
        node = nextOf(node);
    }
    return node;
}

// Without an alternative to this move, one to the next move is what the reader sees below it.
function nextVariation(node) {
    const alternatives = alternativesTo(node);
    return alternatives[alternatives.indexOf(node) + 1] ?? continuations.get(node)[1];
}

// The alternative before the one with which this variation began.
function previousVariation(node) {
    for (; parentOf(node); node = parentOf(node)) {
        const index = alternativesTo(node).indexOf(node);
        if (index > 0) {
            return alternativesTo(node)[index - 1];
        }
    }
    return undefined;
}

function titleOf(article) {
    const parts = article.querySelectorAll('header > :not(.accuracy)');
    return [...parts].map((part) => part.textContent).join(', ');
}

function showGame(index) {
    if (!games[index]) {
        return;
    }
    game?.classList.remove('shown');
    game = games[index];
    game.classList.add('shown');
    chooser.selectedIndex = index;
    document.title = titleOf(game) || document.title;

    nodes = new Map();
    continuations = new Map();
    for (const node of game.querySelectorAll('[data-node]')) {
        nodes.set(node.dataset.node, node);
        continuations.set(node, []);
        continuations.get(parentOf(node))?.push(node);
    }
    actions.start();
    document.querySelector('main').scrollTop = 0;
}

// ---- Keys and clicks

const actions = {
    start: () => goTo(nodes.get('0')),
    back: () => goTo(parentOf(current)),
    next: () => goTo(nextOf(current)),
    end: () => goTo(endOfLine(current)),
    flip: () => {
        isFlipped = !isFlipped;
        drawBoard();
    },
};

const keys = new Map([
    ['Home', actions.start],
    ['ArrowLeft', actions.back],
    ['ArrowRight', actions.next],
    ['End', actions.end],
    ['x', actions.flip],
    ['ArrowDown', () => goTo(nextVariation(current))],
    ['ArrowUp', () => goTo(previousVariation(current))],
    ['[', () => showGame(chooser.selectedIndex - 1)],
    [']', () => showGame(chooser.selectedIndex + 1)],
]);

function press(event) {
    // Ctrl with Alt is how many keyboards type a bracket.
    const isForBrowser = event.metaKey || event.ctrlKey !== event.altKey;
    const isForChooser = event.target === chooser && ['ArrowUp', 'ArrowDown'].includes(event.key);
    if (keys.has(event.key) && !isForBrowser && !isForChooser) {
        event.preventDefault();
        keys.get(event.key)();
    }
}

function clickBoard(event) {
    const {left, width} = byId('diagram').getBoundingClientRect();
    (event.clientX < left + width / 2 ? actions.back : actions.next)();
}

function start() {
    games.forEach((article, index) => chooser.add(new Option(`${index + 1}. ${titleOf(article)}`)));
    chooser.hidden = games.length === 1;
    chooser.addEventListener('change', () => showGame(chooser.selectedIndex));

    for (const [id, action] of Object.entries(actions)) {
        byId(id).addEventListener('click', action);
    }
    byId('diagram').addEventListener('click', clickBoard);
    document.querySelector('main').addEventListener('click', (event) => {
        goTo(event.target.closest('.move'));
    });
    document.addEventListener('keydown', press);

    document.body.classList.add('live');
    byId('viewer').hidden = false;
    showGame(0);
}

if (games.length > 0) {
    start();
}
