import { expect } from 'chai';
import { logOf, withMove } from '../../src/game/game.ts';
import { en } from '../english.ts';
import { adviser } from '../memory-world.ts';
import { playAll, settle, show, winGame, World } from './screen.ts';

describe('the welcome', () => {
  const welcome = (hash) => new World().tab(hash, { isWelcomed: false });

  it('starts on Play, which counts as having seen it', async () => {
    const app = await welcome('');
    const screen = await show(app);
    expect(screen.text).to.contain('equal or make 10');
    expect(document.activeElement === screen.control('Play')).to.equal(true);
    await screen.press('Play');
    expect([app.profile.settings.welcomed, app.navigation.screen]).to.eql([true, undefined]);
  });

  it('leads a newcomer to 1 to 19 through its own lesson, and back to it', async () => {
    const app = await welcome('#mode=paper');
    await (await show(app)).press(/^Learn/);
    const lesson = await show(app);
    expect(lesson.texts('h2')).to.eql(['1 to 19']);
    winGame({ play: app.lesson });
    await settle();
    await lesson.press('Play');
    expect([app.play.place.mode, app.navigation.screen]).to.eql(['paper', undefined]);
  });
});

describe('How to play', () => {
  it('gives the rules of the mode in play, and Learn’s back arrow returns to it', async () => {
    const app = await new World().tab('#mode=ten');
    const screen = await show(app, { name: 'help' });
    expect(screen.text).to.contain('Sharing an edge').and.not.contain('Numbers fall');
    await screen.press('Learn');
    expect(app.navigation.screen.name).to.equal('learn');
    await (await show(app)).press('Back');
    expect(app.navigation.screen.name).to.equal('help');
  });
});

describe('Learn', () => {
  /** One after which the game goes on, so that only the coach can tell what it came to. */
  const moveThatIs = (kind, { game }) => {
    const choices = adviser.choices(logOf(game));
    return choices[kind].find((move) => withMove(game, move).game.outcome === 'playing');
  };

  it('opens a lesson, and marks it once it is won', async () => {
    const app = await new World().tab();
    const screen = await show(app, { name: 'learn' });
    await screen.press('Equal or ten');
    winGame({ play: app.lesson });
    await settle();
    expect(screen.names.filter((name) => name.endsWith('done'))).to.eql(['Equal or ten, done']);
  });

  it('can be left while a losing move is being explained', async () => {
    const app = await new World().tab();
    const screen = await show(app, { name: 'lesson', lesson: 'ten' });
    playAll({ play: app.lesson }, moveThatIs('losing', app.lesson));
    await screen.untilItSays('Wrong partner');
    const lesson = screen.host.querySelector('nm-lesson');
    lesson.remove();
    expect(await lesson.updateComplete.catch((error) => error)).to.equal(true);
  });

  for (const [kind, isBroken, words] of [
    ['winning', false, 'Good. Now clear the rest.'],
    ['losing', false, 'Wrong partner'],
    ['losing', true, en.lessons.ten[1]],
  ]) {
    it(`says nothing of a ${kind} move until it is judged, and then “${words}”`, async () => {
      const app = await new World().tab();
      const screen = await show(app, { name: 'lesson', lesson: 'ten' });
      const release = app.worker.hold();
      app.worker.isBroken = isBroken;
      playAll({ play: app.lesson }, moveThatIs(kind, app.lesson));
      await settle();
      expect(screen.text).to.contain('Let’s see…').and.not.contain('Good.');
      release();
      // The coach's drawing is downloaded with its first advice.
      await screen.untilItSays(words);
      expect(screen.text.includes('Good.')).to.equal(kind === 'winning');
    });
  }
});
