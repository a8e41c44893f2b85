// Which game and move are shown, the address that names them, and the keys and clicks.

const ADDRESS_DELAY = 150;
const games = [...document.querySelectorAll('article')];
const chooser = /** @type {HTMLSelectElement} */ (element('#chooser'));

/** @type {Score} */
let score;
/** @type {Exercise | undefined} */
let exercise;
/** @type {HTMLElement} */
let current;
let addressTimer = 0;

// ---- What is shown

const gameIndex = () => games.indexOf(score.article);
const isSolving = () => exercise?.isUnsolved ?? false;

function redraw() {
    drawBoard(current, !isSolving(), current === exercise?.reached ? exercise.inHand : undefined);
    const figures = document.createElement('small');
    figures.textContent = isSolving() ? '' : current.dataset.figures ?? '';
    element('#caption').replaceChildren(current.dataset.name ?? 'Start', figures);
    element('#leave').toggleAttribute('disabled', score.mainLine.includes(current));
    for (const forward of ['#next', '#end']) {
        element(forward).toggleAttribute('disabled', isSolving() && current === exercise?.reached);
    }
    diagram.classList.toggle('solving', isSolving());
    score.markOnGraph(current);
}

/** @param {HTMLElement | null | undefined} node */
function goTo(node) {
    if (!node || exercise?.hides(node)) {
        return;
    }
    current?.classList.remove('current');
    current = node;
    current.classList.add('current');
    redraw();
    if (!isSolving()) {
        score.scrollTo(node);
    }
    // Browsers ignore or refuse changes of address that come as fast as a held key.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(updateAddress, ADDRESS_DELAY);
}

/** @param {HTMLElement} article */
function titleOf(article) {
    const parts = article.querySelectorAll('h2, .subtitle');
    return [...parts].map((part) => part.textContent).join(', ');
}

/**
 * @param {number} index
 * @param {string} [nodeNumber] a move to show, which opens an exercise's solution
 */
function showGame(index, nodeNumber) {
    const article = games[index];
    exercise?.stop();
    score?.article.classList.remove('shown');
    article.classList.add('shown');
    chooser.selectedIndex = index;
    element('#previous-game').toggleAttribute('disabled', index === 0);
    element('#next-game').toggleAttribute('disabled', index === games.length - 1);
    document.title = titleOf(article) || document.title;
    pane.scrollTop = 0;

    score = new Score(article);
    exercise = article.dataset.solver ? new Exercise(score, goTo) : undefined;
    isFlipped = 'flipped' in article.dataset;
    const node = score.nodes.get(nodeNumber);
    if (exercise && node) {
        exercise.solution.open = true;
    }
    goTo(node ?? score.root);
    if (isSolving()) {
        exercise?.begin();
    }
}

// ---- The address: "#3" is the third game, and "#3.17" its node 17

function address() {
    const namesMove = current !== score.root && !isSolving();
    return `#${gameIndex() + 1}${namesMove ? `.${current.dataset.node}` : ''}`;
}

function updateAddress() {
    history.replaceState(null, '', address());
}

function followAddress() {
    const [number, nodeNumber] = location.hash.slice(1).split('.');
    const index = Number(number) - 1;
    if (games[index]) {
        showGame(index, nodeNumber);
    } else {
        showGame(0);
    }
}

/**
 * Each game is a step for Back, and each move is not.
 * @param {number} index
 */
function changeGame(index) {
    if (games[index]) {
        updateAddress();
        showGame(index);
        history.pushState(null, '', address());
    }
}

// ---- Keys and clicks

const actions = {
    start: () => goTo(score.root),
    back: () => goTo(score.parentOf(current)),
    next: () => goTo(score.movesAfter(current)[0]),
    end: () => goTo(isSolving() ? exercise?.reached : score.lineFrom(current).pop()),
    leave: () => goTo(score.earlierAlternatives(current)[0]),
    'previous-game': () => changeGame(gameIndex() - 1),
    'next-game': () => changeGame(gameIndex() + 1),
    flip: () => {
        isFlipped = !isFlipped;
        redraw();
    },
};

/** @param {number} pages */
function scrollScore(pages) {
    pane.scrollTop += pages * 0.85 * score.room();
}

/** @type {Map<string, (event: KeyboardEvent) => void>} */
const keys = new Map([
    ['Home', actions.start],
    ['ArrowLeft', actions.back],
    ['ArrowRight', actions.next],
    ['End', actions.end],
    ['-', actions.leave],
    ['x', actions.flip],
    ['ArrowDown', () => goTo(score.nextVariation(current))],
    ['ArrowUp', () => goTo(score.earlierAlternatives(current).pop())],
    ['[', actions['previous-game']],
    [']', actions['next-game']],
    ['PageUp', () => scrollScore(-1)],
    ['PageDown', () => scrollScore(1)],
    [' ', (/** @type {KeyboardEvent} */ event) => scrollScore(event.shiftKey ? -1 : 1)],
]);

/** @param {Event} event */
function targetOf(event) {
    return /** @type {HTMLElement} */ (event.target);
}

/** @param {KeyboardEvent} event */
function press(event) {
    // Ctrl with Alt is how many keyboards type a bracket.
    const isForBrowser = event.metaKey || event.ctrlKey !== event.altKey;
    const isForControl = event.key === ' ' && targetOf(event).matches('button, select, summary');
    const action = keys.get(event.key);
    if (action && !isForBrowser && !isForControl) {
        event.preventDefault();
        action(event);
    }
}

/** @param {MouseEvent} event */
function click(event) {
    const target = targetOf(event);
    if (target.closest('.graph')) {
        goTo(score.nodeOnGraph(event));
    } else if (target.matches('.move')) {
        goTo(target);
    }
    // A control that was clicked would keep Space for itself. One that Tab reached should.
    if (event.detail > 0 && target.closest('button, summary')) {
        pane.focus();
    }
}

function listenToBoard() {
    let isTry = false;  // a press that solves the exercise must not go on to step through it
    diagram.addEventListener('pointerdown', (event) => {
        const square = squareAt(event);
        isTry = isSolving();
        if (isTry && current !== exercise?.reached) {
            actions.end();
        } else if (isTry && square !== undefined) {
            exercise?.touch(square);
        }
    });
    diagram.addEventListener('pointerup', (event) => {
        const square = squareAt(event);
        const isHeld = exercise?.inHand !== undefined && exercise.target === undefined;
        if (isHeld && square !== undefined && square !== exercise?.inHand) {
            exercise?.touch(square);
        }
    });
    diagram.addEventListener('click', (event) => {
        const {left, width} = diagram.getBoundingClientRect();
        if (!isTry) {
            (event.clientX < left + width / 2 ? actions.back : actions.next)();
        }
    });
    for (const button of promotions.querySelectorAll('button')) {
        button.addEventListener('click', () => exercise?.judge(button.value));
    }
}

/** @param {Event} event */
function toggleSolution(event) {
    if (event.target !== exercise?.solution) {
        return;
    }
    if (exercise.isUnsolved) {
        exercise.begin();
    } else if (exercise.next) {
        exercise.stop();
        goTo(current);
    }
}

function start() {
    games.forEach((article, index) => chooser.add(new Option(`${index + 1}. ${titleOf(article)}`)));
    element('#games').hidden = games.length === 1;
    chooser.addEventListener('change', () => {
        changeGame(chooser.selectedIndex);
        pane.focus();
    });
    for (const [id, action] of Object.entries(actions)) {
        element(`#${id}`).addEventListener('click', action);
    }
    listenToBoard();
    document.addEventListener('click', click);
    document.addEventListener('keydown', press);
    pane.addEventListener('toggle', toggleSolution, {capture: true});
    addEventListener('popstate', followAddress);
    addEventListener('beforeprint', () => listSolutions(games));

    history.scrollRestoration = 'manual';
    pane.tabIndex = -1;
    document.body.classList.add('live');
    element('#viewer').hidden = false;
    followAddress();
}

if (games.length > 0) {
    start();
}
