/** The screens of runs, challenges and the Ladder. */
import { expect } from 'chai';
import { render } from 'lit';
import { byId } from '../../src/game/by-id.ts';
import { stats } from '../../src/ui/game/stats.ts';
import { blunder, clearStage, loseStage, playRun } from '../runs.ts';
import { splitShared } from '../sent-text.ts';
import { loseGame, playAll, settle, show, winGame, World } from './screen.ts';

const OTTER = '#mode=lines&seed=otter7';

/** Shows what is open once its buttons take a tap, with a device that keeps what is shared. */
async function showSharing(world, app) {
  await settle();
  world.time += 2000;
  const links = [];
  const share = (text) => (links.push(splitShared(text).url), 'shared');
  const device = { linkTo: (fragment) => fragment, share };
  return { screen: await show(app, undefined, { device }), links };
}

describe('the ending', () => {
  it('of a stage gives its bonus, and leads to the next', async () => {
    const world = new World();
    const app = await world.tab(OTTER);
    clearStage(app);
    const unused = 5 - app.play.game.position.adds;
    const { screen } = await showSharing(world, app);
    expect(screen.texts('.bonus .unseen')).to.eql(['150', (500 * unused).toLocaleString('en')]);
    await screen.press(/^Next.*Stage 2 · points ×2/);
    expect(app.play.game.stage).to.equal(2);
  });

  it('of a Lines run has its stage, a new best, and Share', async () => {
    const world = new World();
    const app = await world.tab('#mode=lines');
    app.worker.hold();
    loseStage(app);
    app.play.playOn();
    playRun(app, 1);
    const { run, position } = app.play.game;
    const { screen, links } = await showSharing(world, app);
    expect(screen.texts('.caption')).to.eql(['Stage 2 · New best!']);
    await screen.press('Share');
    expect(links).to.eql([`#mode=lines&seed=${run.seed}&beat=${position.score}`]);
  });

  it('of a Survival challenge sets both results side by side, and sends one back in a tap', async () => {
    const world = new World();
    const app = await world.tab('#mode=survival&seed=otter7&beat=4');
    for (const way of [winGame, blunder, blunder, blunder]) {
      if (app.play.hasNextBoard) app.play.playOn();
      way(app);
      await settle();
    }
    app.navigation.show({ name: 'ending' });
    const { screen, links } = await showSharing(world, app);
    expect(screen.texts('h2, .rivalry :is(h3, div)')).to.eql([
      'Run over',
      'Your friend is ahead.',
      'You 1',
      'Your friend says 4',
    ]);
    expect(screen.names).to.include('Go over your misses');
    await screen.press(/^Share/);
    expect(links).to.eql(['#mode=survival&seed=otter7&beat=1&re=4']);
  });
});

describe('a Daily from a friend', () => {
  const DAY = '#mode=daily&date=2026-12-23&by=Ana&beat=0t2';

  it('that is lost gives its try, and leads to another before a reply', async () => {
    const world = new World();
    const app = await world.tab(DAY);
    app.worker.hold();
    loseGame(app);
    const { screen, links } = await showSharing(world, app);
    expect(screen.texts('.caption, .rivalry h3, .primary')).to.eql([
      'Try 1',
      '\u2068Ana\u2069 is ahead.',
      'Restart',
    ]);
    expect(screen.names).to.include('Your name');
    await screen.press('Share');
    expect(links[0]).to.match(/&beat=\d+t1&re=0t2$/);
  });

  it('is welcomed as a challenge, unless it is a reply', async () => {
    const welcomeTo = async (link) =>
      (await show(await new World().tab(link, { isWelcomed: false }), { name: 'welcome' })).text;
    expect(await welcomeTo(DAY)).to.contain('has sent you a challenge');
    expect(await welcomeTo(`${DAY}&re=0t1`)).not.to.contain('challenge');
  });
});

it('a challenge that comes back is answered at once, with the first result', async () => {
  const world = new World();
  const own = await world.tab('#mode=lines');
  own.worker.hold();
  loseStage(own);
  await settle();
  const { run, position } = own.play.game;
  const app = await world.tab(`#mode=lines&seed=${run.seed}&beat=1h`);
  const { screen } = await showSharing(world, app);
  expect(screen.texts('.rivalry :is(h3, div)')).to.eql([
    'You are ahead!',
    `You ${position.score}`,
    'Your friend says 1 with help',
  ]);
});

describe('the stats row', () => {
  function rowOf({ play, progress }) {
    const host = document.createElement('div');
    render(stats(play, progress), host);
    return {
      text: host.textContent.replace(/\s+/g, ' ').trim(),
      change: host.querySelector('.change')?.dataset.text,
    };
  }

  it('has the lives, and what there is to beat', async () => {
    const app = await new World().tab('#mode=survival&seed=otter7&beat=12');
    expect(rowOf(app).text).to.equal('Score 0 Lives 3 Best 0 To beat 12');
  });

  it('has the digits that are gone, and nothing before one has gone', async () => {
    const app = await new World().tab('#mode=lines&board=191234567-8');
    expect(rowOf(app).text).not.to.contain('Gone');
    playAll(app, [0, 1]);
    expect(rowOf(app).text).to.match(/Gone from the board: 9$/);
  });

  it('has the rating, with its change apart from it until the next puzzle', async () => {
    const app = await new World().tab('#mode=ladder');
    for (let at = 0; at < 8; at++)
      app.records.attempts.add(
        byId({ id: `${at}`, puzzle: at, rating: 800, solved: at % 2 === 0, at }),
      );
    const before = app.progress.ladder.rating;
    await app.play.coach.askHint();
    const { rating } = app.progress.ladder;
    const text = `Rating ${rating} Solved 4`;
    expect(rowOf(app)).to.eql({ text, change: `−${before - rating}` });
    app.play.playOn();
    expect(rowOf(app)).to.eql({ text, change: undefined });
  });
});

it('Statistics draws the rating puzzle by puzzle, below the next rank', async () => {
  const world = new World();
  const app = await world.tab('#mode=ladder');
  const screen = await show(app, { name: 'modeStatistics', mode: 'ladder' });
  expect(screen.texts('.plot')).to.eql([]);
  for (const way of [winGame, blunder]) {
    world.time++;
    way(app);
    await settle();
    app.play.playOn();
  }
  await settle();
  const [start, solved, missed] = Array.from(
    screen.host.querySelector('.plot polyline').points,
    ({ y }) => y,
  );
  expect(solved).to.be.below(start).and.below(missed);
  expect(screen.texts('.plot li')).to.eql(['1,000 Learner']);
  expect(screen.text)
    .to.contain('Beginner Next rank: Learner, at 1,000.')
    .and.contain('Played 2 Solved 1');
});
