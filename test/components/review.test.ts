import { expect } from 'chai';
import '../english.ts';
import { loseGame, LOSING, playAll, POSITION, settle, show, winGame, World } from './screen.ts';

/** Its first pair, 80 and 81, drops the 6 out of the 4's row. */
const FALL = '0400600-0257352';

const marked = ({ host }, mark) =>
  Array.from(host.querySelectorAll(`.cell[aria-label*=", ${mark}"]`), ({ value }) => +value);

async function reviewOf(board, losing, rules = 'classic') {
  const app = await new World().tab(`#mode=${rules}&board=${board}`);
  playAll(app, losing);
  loseGame(app);
  await settle();
  return { app, screen: await show(app, { name: 'review' }) };
}

describe('the review', () => {
  it('opens on the losing move, and follows one number to the dead end', async () => {
    const { screen } = await reviewOf(FALL, [80, 81]);
    expect([marked(screen, 'played'), marked(screen, 'followed')]).to.eql([[80, 81], [74]]);
    expect(screen.texts('.notice :is(b, span:not(.unseen))')).to.eql([
      'Mind the fall · you took 7 and 3',
      'Your pair drops the ★6, so it misses its 4.',
    ]);
    await screen.press('Next move');
    expect([
      marked(screen, 'followed'),
      screen.host.querySelectorAll('.line.broken').length,
    ]).to.eql([[81], 1]);
  });

  it('shows the better future on the same board, and stops once the number has its partner', async () => {
    const { screen } = await reviewOf(FALL, [80, 81]);
    const digits = screen.texts('.grid .tile');
    await screen.press('Next move');
    await screen.press('Better move');
    expect([screen.texts('.grid .tile'), marked(screen, 'hint')]).to.eql([digits, [71, 74]]);
    await screen.press('Next move');
    expect([marked(screen, 'followed'), screen.control('Next move').ariaDisabled]).to.eql([
      [],
      'true',
    ]);
    expect(screen.texts('.primary')).to.eql(['Try again']);
  });

  for (const [presses, words] of [
    [['Try again'], 'You found the win'],
    [['Better move', 'Try again'], 'with the coach’s help'],
  ]) {
    it(`says “${words}” of a win after ${presses.join(' and ')}`, async () => {
      const { app, screen } = await reviewOf(POSITION, LOSING);
      for (const name of presses) await screen.press(name);
      winGame(app);
      expect((await show(app)).text).to.contain(words);
    });
  }

  it('names the wrong partner in Ten', async () => {
    const { screen } = await reviewOf('191-928', [0, 1], 'ten');
    expect(screen.text).to.contain(
      'Wrong partner · you took 1 and 9 Your pair takes the 1 that the ★9 could have had.',
    );
  });
});
