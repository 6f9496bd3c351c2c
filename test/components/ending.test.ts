import { expect } from 'chai';
import { dealOdd, LOSS, loseGame, playAll, settle, show, WIN, World } from './screen.ts';

describe('the ending', () => {
  it('of a deadlock is modal, shows the figures, and focuses nothing that a stray key could press', async () => {
    const app = await new World().tab('#mode=ten');
    playAll(app, ...LOSS);
    const screen = await show(app);
    expect(screen.texts(':modal :is(h2, .figures div)')).to.eql([
      'Deadlock',
      'Score 200',
      'Moves 2',
      'Best 200',
    ]);
    expect(document.activeElement.localName).to.equal('h2');
  });

  it('of 1 to 19 owns up to help, beside the pairs used', async () => {
    const app = await new World().tab('#mode=paper&board=55');
    await app.play.coach.askHint();
    playAll(app, [0, 1]);
    expect((await show(app)).text).to.match(/1 pair used\..* An assisted win/);
  });

  it('of a practice position shows no best, as it sets none', async () => {
    const app = await new World().tab('#mode=endgames&board=0000055');
    playAll(app, [82, 83]);
    expect((await show(app)).texts('.figures div')).to.eql(['Score 10', 'Moves 1']);
  });

  for (const [isHelped, words] of [
    [false, 'A clean win'],
    [true, 'An assisted win'],
  ]) {
    it(`says “${words}” of one`, async () => {
      const app = await new World().tab('#mode=ten');
      if (isHelped) await app.play.coach.askHint();
      playAll(app, ...WIN);
      const [caption, insight] = (await show(app)).texts('.caption, .insight');
      expect(caption).to.equal('1 of 10 solved in chapter 1');
      expect(insight).to.contain(words);
    });
  }

  for (const [isHinted, words] of [
    [false, 'You found the win'],
    [true, 'with the coach’s help'],
  ]) {
    it(`offers Find the win once there is one, and says “${words}” of the comeback`, async () => {
      const world = new World();
      const app = await world.tab('#mode=ten');
      const release = app.worker.hold();
      playAll(app, ...LOSS);
      // Past the time in which its buttons ignore a stray tap.
      world.time += 2000;
      const screen = await show(app);
      expect(screen.control('Find the win').disabled).to.equal(true);
      release();
      await settle();
      await screen.press('Find the win');
      if (isHinted) await app.play.coach.askHint();
      playAll(app, ...WIN);
      expect((await show(app)).text).to.contain(words);
    });
  }

  it('says that a board was never winnable, and offers no win to find', async () => {
    const app = await new World().tab();
    dealOdd(app);
    loseGame(app);
    const screen = await show(app);
    expect(screen.text).to.contain('This board could not be won');
    expect(screen.names).to.include('New Game').and.not.include('Find the win');
  });
});
