import { html, type TemplateResult } from 'lit';
import { placeOfDuel } from '../../../app/play/rivalry.ts';
import { t } from '../../../i18n/locale.ts';
import type { Services } from '../../contexts.ts';
import { describePlace } from '../../game/describe.ts';
import { iconButton } from '../../parts/buttons.ts';

const MOST_SHOWN = 3;

/** Challenges that are unfinished, or finished and not answered. */
export function waitingChallenges({
  app,
  friends,
}: Pick<Services, 'app' | 'friends'>): TemplateResult[] {
  return friends.waiting.slice(0, MOST_SHOWN).map((duel) => {
    const place = placeOfDuel(duel);
    const boards = place.kind === 'date' ? describePlace(place) : t.modes.names[place.mode];
    return html`<div class="news">
      <button @click=${() => app.goTo(place)}>
        <b>${duel.mine ? t.challenge.unsent : t.challenge.waiting}</b>
        <small>${duel.friend && html`<bdi>${duel.friend}</bdi> · `}${boards}</small>
      </button>
      ${iconButton('close', t.faults.dismiss, () => friends.dismiss(duel))}
    </div>`;
  });
}
