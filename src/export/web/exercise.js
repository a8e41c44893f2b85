// Lets a student try an exercise's moves. Each move to be found carries the right answers, and the
// solution is a <details>, which stays closed until it is found or asked for.

const REPLY_DELAY = 500;
const task = element('#task');
const question = element('#question');
const promotions = element('#promotions');

class Exercise {
    /**
     * @param {Score} score
     * @param {(node: HTMLElement) => void} show puts a node on the board
     */
    constructor(score, show) {
        this.score = score;
        this.show = show;
        this.solver = score.article.dataset.solver ?? '';
        this.solution = /** @type {HTMLDetailsElement} */ (element('details', score.article));
        this.ply = 0;  // how far along the main line the student has come
        this.timer = 0;
        /** @type {number | undefined} */
        this.inHand = undefined;
        /** @type {number | undefined} the square of a pawn that waits to be promoted */
        this.target = undefined;
    }

    get isUnsolved() {
        return !this.solution.open;
    }

    get reached() {
        return this.score.mainLine[this.ply];
    }

    /** @returns {HTMLElement | undefined} */
    get next() {
        return this.score.mainLine[this.ply + 1];
    }

    /** @param {HTMLElement} node */
    hides(node) {
        return this.isUnsolved && !this.score.mainLine.slice(0, this.ply + 1).includes(node);
    }

    begin() {
        this.stop();
        this.ply = 0;
        this.carryOn('');
    }

    stop() {
        clearTimeout(this.timer);
        this.hold(undefined);
        task.textContent = '';
        question.textContent = '';
    }

    /**
     * Asks for the next move, or plays it if it is the opponent's.
     * @param {string} news
     */
    carryOn(news) {
        this.hold(undefined);
        question.textContent = '';
        if (!this.next) {
            this.solution.open = true;
            task.textContent = `${news}Solved.`;
        } else if (this.next.dataset.answer) {
            const note = this.reached.nextElementSibling;
            question.textContent = note?.matches('.comment:not(.before)') ? note.textContent : '';
            task.textContent = `${news}${this.solver} to move: try it on the board.`;
        } else {
            task.textContent = news;
            this.timer = setTimeout(() => this.advance(news), REPLY_DELAY);
        }
        this.show(this.reached);
    }

    /** @param {string} news */
    advance(news) {
        this.ply++;
        this.carryOn(news);
    }

    /** @param {number | undefined} square */
    hold(square) {
        this.inHand = square;
        this.target = undefined;
        promotions.hidden = true;
    }

    /**
     * A square was pressed, or a piece was dropped on it.
     * @param {number} square
     */
    touch(square) {
        if (!this.next?.dataset.answer) {
            return;
        }
        const board = this.reached.dataset.board ?? '';
        const isOwn = board[square] !== '.' && sideOf(board[square]) === this.solver.toLowerCase();
        if (square === this.inHand) {
            this.hold(undefined);
        } else if (isOwn && !this.isIn(this.next.dataset.answer, square)) {
            this.hold(square);
        } else if (this.inHand !== undefined) {
            this.target = square;
            const letter = board[this.inHand];
            const promotes = (letter === 'P' && square < 8) || (letter === 'p' && square >= 56);
            if (!promotes) {
                this.judge(undefined);
                return;
            }
            promotions.hidden = false;
        }
        this.show(this.reached);
    }

    /**
     * Whether a list of answers has the move of the piece in hand to that square.
     * @param {string | undefined} answers
     * @param {number | undefined} target
     * @param {string} [promotion]
     */
    isIn(answers, target, promotion) {
        const move = `${this.inHand}-${target}${promotion ? `-${promotion}` : ''}`;
        return answers?.split(' ').includes(move) ?? false;
    }

    /** @param {string | undefined} promotion */
    judge(promotion) {
        const {answer, others, name} = this.next?.dataset ?? {};
        if (this.isIn(answer, this.target, promotion)) {
            this.advance(`${name} is right. `);
        } else if (this.isIn(others, this.target, promotion)) {
            this.ply = this.score.mainLine.length - 1;  // the rest belongs to the other move
            this.carryOn(`That is right, and so is ${name}. `);
        } else {
            this.hold(undefined);
            task.textContent = 'That is not the move. Try again, or open the solution.';
            this.show(this.reached);
        }
    }
}

/**
 * On paper the solutions come after the last game.
 * @param {HTMLElement[]} games
 */
function listSolutions(games) {
    document.querySelector('aside')?.remove();
    const list = document.createElement('aside');
    games.forEach((article, index) => {
        const moves = article.querySelectorAll('details > :not(summary)');
        if (moves.length > 0) {
            const entry = list.appendChild(document.createElement('section'));
            const title = entry.appendChild(document.createElement('h3'));
            title.textContent = `Solution ${index + 1}. ${element('h2', article).textContent}`;
            moves.forEach((part) => entry.append(part.cloneNode(true), ' '));
        }
    });
    pane.after(list);
}
