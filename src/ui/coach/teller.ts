import { t } from '../../i18n/locale.ts';
import { isCleared } from '../../rules/moves.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { BoardView } from '../board/board-view.ts';
import type { Choice } from '../parts/buttons.ts';
import { changeOf } from '../game/board-change.ts';
import { rowsAbove } from '../game/framing.ts';
import type { Scene, Steps } from './scene.ts';
import type { Page, Story } from './story.ts';

export interface Storyboard {
  readonly board: Pick<BoardView, 'expect'>;
  requestUpdate(): void;
}

/** Holds a story open at one page. Only the player turns it, and no game is touched. */
export class Teller {
  private tell?: () => Story;
  private story?: Story;
  private pages: Page[] = [];
  private number = 0;
  private wording = t;

  constructor(private readonly host: Storyboard) {}

  get page(): Page | undefined {
    return this.pageAt(this.number);
  }

  get isAtStart(): boolean {
    return this.number === 0;
  }

  /** With no story, it closes the one that was open. */
  open(tell?: () => Story): void {
    if (!tell && !this.tell) return;
    [this.tell, this.number] = [tell, 0];
    this.retell();
    this.host.requestUpdate();
  }

  /** Makes the pages afresh, from what is known by now. */
  retell(): void {
    [this.story, this.pages, this.wording] = [this.tell?.(), [], t];
  }

  turnTo(number: number): void {
    const isOnward = number === this.number + 1;
    this.number = number;
    if (isOnward) this.animate();
    this.host.requestUpdate();
  }

  /** Plays the move that led to the open page. It scores nothing, so no points float up. */
  animate(): void {
    const { after } = this.page!;
    if (!after) return;
    const { rules, before, move, step } = after;
    const { position } = step;
    const outcome = isCleared(position.board) ? 'won' : 'playing';
    const event = { type: 'move', move, before, step: { ...step, earned: undefined } } as const;
    this.host.board.expect(changeOf(event, { rules, position, outcome, moves: [] }));
  }

  scene(rules: RuleSet): Scene | undefined {
    const { page } = this;
    if (!page) return undefined;
    const { position, after, marks, paths, spoken, text } = page;
    // The frame leaves room for the numbers to fall from where they were.
    const hiddenRows = rowsAbove(rules, (after?.before ?? position).board);
    const actions = this.detour(page);
    const notice = { text, tone: 'coach', steps: this.steps(page), actions } as const;
    return { position, hiddenRows, marks, paths, spoken, notice };
  }

  /** The nearest page that way, passing over the optional ones unless it is among them already. */
  private neighbour(way: 1 | -1): number {
    let number = this.number + way;
    while (!this.page!.isOptional && this.pageAt(number)?.isOptional) number += way;
    return number;
  }

  private detour({ isOptional }: Page): Choice[] {
    if (isOptional || !this.pages[this.number - 1]?.isOptional) return [];
    return [{ label: t.story.showMoves, run: () => this.turnTo(this.neighbour(-1) + 1) }];
  }

  private steps(page: Page): Steps | undefined {
    const onward = this.neighbour(1);
    const next = this.pageAt(onward);
    if (!next && this.isAtStart) return undefined;
    const label = (!page.isOptional && next?.label) || t.story.onward;
    return {
      back: this.isAtStart ? undefined : () => this.turnTo(this.neighbour(-1)),
      onward: next && { label, run: () => this.turnTo(onward) },
      skip: page.isPassing && next?.isPassing ? () => this.skip() : undefined,
    };
  }

  private skip(): void {
    let { number } = this;
    while (this.pageAt(number)!.isPassing) number++;
    this.turnTo(number);
  }

  private pageAt(number: number): Page | undefined {
    if (this.wording !== t) this.retell();
    while (this.pages.length <= number) {
      const page = this.story?.next().value;
      if (!page) return undefined;
      this.pages.push(page);
    }
    return this.pages[number];
  }
}
