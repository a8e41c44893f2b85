// One game's tree of moves, and the scrolling of its text.

const pane = element('main');

class Score {
    /** @param {HTMLElement} article */
    constructor(article) {
        this.article = article;
        this.root = element('.score', article);
        /** @type {SVGSVGElement | null} */
        this.graph = article.querySelector('.graph');
        /** @type {Map<string | undefined, HTMLElement>} by number */
        this.nodes = new Map();
        /** @type {Map<HTMLElement | undefined, HTMLElement[]>} the main one first */
        this.continuations = new Map();

        for (const node of [this.root, ...this.root.querySelectorAll('span')]) {
            if (node.dataset.node) {
                this.nodes.set(node.dataset.node, node);
                this.continuations.set(node, []);
                this.continuations.get(this.parentOf(node))?.push(node);
            }
        }
        this.mainLine = this.lineFrom(this.root);
    }

    /** @param {HTMLElement} node */
    parentOf(node) {
        return this.nodes.get(node.dataset.parent);
    }

    /**
     * @param {HTMLElement | undefined} node
     * @returns {(HTMLElement | undefined)[]}
     */
    movesAfter(node) {
        return this.continuations.get(node) ?? [];
    }

    /** @param {HTMLElement} node */
    lineFrom(node) {
        const line = [node];
        for (let next = this.movesAfter(node)[0]; next; next = this.movesAfter(next)[0]) {
            line.push(next);
        }
        return line;
    }

    /**
     * Without an alternative to this move, one to the next move is what the reader sees below it.
     * @param {HTMLElement} node
     */
    nextVariation(node) {
        const alternatives = this.movesAfter(this.parentOf(node));
        return alternatives[alternatives.indexOf(node) + 1] ?? this.movesAfter(node)[1];
    }

    /**
     * The alternatives that come before the node's variation; none on the main line.
     * @param {HTMLElement} node
     */
    earlierAlternatives(node) {
        for (let parent = this.parentOf(node); parent; parent = this.parentOf(node)) {
            const index = this.movesAfter(parent).indexOf(node);
            if (index > 0) {
                return this.movesAfter(parent).slice(0, index);
            }
            node = parent;
        }
        return [];
    }

    /** @param {HTMLElement} node */
    markOnGraph(node) {
        const ply = this.mainLine.indexOf(node);
        this.graph?.querySelector('.cursor')?.setAttribute('d', ply < 0 ? '' : `M${ply} 0v100`);
    }

    /** @param {MouseEvent} event a click on the graph */
    nodeOnGraph(event) {
        const {left, width} = element('.graph', this.article).getBoundingClientRect();
        const plies = this.mainLine.length - 1;
        return this.mainLine[Math.round((event.clientX - left) / width * plies)];
    }

    /** The height of the pane that the graph, which stays at its top, leaves for the text. */
    room() {
        return pane.clientHeight - (this.graph?.getBoundingClientRect().height ?? 0);
    }

    /**
     * Shows the move with its comments. Of one that is too long, the start matters most.
     * @param {HTMLElement} node
     */
    scrollTo(node) {
        if (node === this.root) {
            pane.scrollTop = 0;
            return;
        }
        const {previousElementSibling: before, nextElementSibling: after} = node;
        const first = before?.matches('.before') ? before : node;
        const last = after?.matches('.comment:not(.before)') ? after : node;
        const move = node.getBoundingClientRect();
        const end = last.getBoundingClientRect().bottom;
        const start =
            Math.min(move.top, Math.max(first.getBoundingClientRect().top, end - this.room()));

        // What room is left shows some of the moves around it.
        const margin = Math.max(0, Math.min(2 * move.height, (this.room() - (end - start)) / 2));
        const {bottom} = pane.getBoundingClientRect();
        const least = end + margin - bottom;
        const most = start - margin - (bottom - this.room());
        pane.scrollTop += Math.min(most, Math.max(least, 0));
    }
}
