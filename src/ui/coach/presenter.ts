import type { ReactiveControllerHost } from 'lit';
import type { Play } from '../../app/play.ts';
import type { Table } from '../../app/table.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Position } from '../../rules/rule-set.ts';
import type { Choices, Hint } from '../../solver/answers.ts';
import type { Loss } from '../../solver/reasons.ts';
import type { BoardView } from '../board/board-view.ts';
import type { Choice } from '../parts/buttons.ts';
import { cellsOf } from '../play/marks.ts';
import { describeHint } from './hint-text.ts';
import { drawMove, explainLoss, lineOf } from './loss.ts';
import { Playback } from './playback.ts';
import type { Scene } from './scene.ts';

function describeChoices({ legal, winning, losing }: Choices): string {
  const isCountable = winning.length + losing.length === legal.length && !legal.includes('add');
  return isCountable ? t.coach.findOne(winning.length, legal.length) : t.coach.findAWay;
}

/** What is shown of a coach's advice, on and beside its board. */
export class Presenter {
  private readonly playback: Playback;

  constructor(host: ReactiveControllerHost & { readonly board: BoardView }) {
    this.playback = new Playback(host);
  }

  /** Call it whenever the advice, or the table itself, has changed. */
  follow({ play, coach: { advice } }: Table): void {
    if (advice?.kind !== 'mistake') return this.playback.stop();
    this.playback.start(play.game.rules, advice.after, lineOf(advice.loss));
  }

  scene({ play, coach }: Table): Scene | undefined {
    const { advice } = coach;
    const dismiss = (label: string): Choice[] => [{ label, run: () => coach.dismiss() }];
    switch (advice?.kind) {
      case undefined:
        return undefined;
      case 'thinking':
        return { notice: { text: t.coach.thinking, tone: 'busy', actions: dismiss(t.cancel) } };
      case 'found':
        return { notice: { text: t.coach.found, tone: 'coach' } };
      case 'puzzle': {
        const actions = [{ label: t.coach.showMe, run: () => coach.askHint() }];
        const warning = play.place.kind === 'own' && play.game.assisted && t.notices.ownHelped;
        const text = sentences(describeChoices(advice.choices), warning);
        return { notice: { text, tone: 'coach', actions } };
      }
      case 'mistake':
        return this.lossScene(play, advice.loss, t.coach.mistake, dismiss(t.coach.tryAnother));
      case 'hint':
        return this.hintScene(play, advice.hint);
    }
  }

  private hintScene(play: Play, hint: Hint): Scene {
    const { rules, position, moves } = play.game;
    const { move, loss, lastWinnable, fewestLeft } = hint;
    const drawing = move && drawMove(rules, position.board, move);
    if (!loss)
      return { ...drawing, notice: { text: describeHint(hint, position.board), tone: 'coach' } };

    const verdict = t.coach.verdicts.lost;
    const actions: Choice[] = [];
    if (lastWinnable !== undefined) {
      const label = t.coach.goBack(moves.length - lastWinnable);
      actions.push({ label, run: () => play.rewind(lastWinnable) });
    }
    if (this.playback.position) {
      actions.unshift({ label: t.coach.backToGame, run: () => this.playback.stop() });
      return this.lossScene(play, loss, verdict, actions);
    }
    const best = !!fewestLeft && move !== 'add' && t.coach.leavesFewest(fewestLeft);
    if (lineOf(loss).length > 0) {
      const run = (): void => this.playback.start(rules, position, lineOf(loss));
      actions.unshift({ label: t.coach.showWhy, run });
      return { ...drawing, notice: { text: sentences(verdict, best), tone: 'coach', actions } };
    }
    const { text, marks, paths, spoken } = explainLoss(loss, position.board);
    return {
      marks: { hint: cellsOf(move), ...marks },
      paths,
      spoken: sentences(spoken, drawing?.spoken),
      notice: { text: sentences(verdict, text, best), tone: 'coach', actions },
    };
  }

  /** On the playback's board: a move of the loss's line, or at its end the reason. */
  private lossScene({ game }: Play, loss: Loss, opening: string, actions: Choice[]): Scene {
    const position = this.playback.position as Position;
    const { next } = this.playback;
    const { text, ...drawing } = next
      ? { ...drawMove(game.rules, position.board, next), spoken: '', text: t.losses.watch }
      : explainLoss(loss, position.board);
    return {
      ...drawing,
      position,
      notice: { text: sentences(opening, text), tone: 'coach', actions },
    };
  }
}
