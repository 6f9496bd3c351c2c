import { expect } from 'chai';
import { en } from '../english.ts';
import { LOSS, playAll, settle, show, World } from './screen.ts';

describe('settings', () => {
  const OUTSIDE = { device: {}, installer: {}, updates: {}, version: '1.2.3' };

  it('change what they name', async () => {
    const app = await new World().tab();
    const screen = await show(app, { name: 'settings' }, OUTSIDE);
    await screen.press('Dark');
    await screen.press(/^Relaxed play/);
    expect(app.profile.settings).to.include({ theme: 'dark', relaxed: true, pureRandom: false });
    expect(screen.text).to.contain('Version 1.2.3');
  });

  it('offer Vibration and Install only where the device has them', async () => {
    const app = await new World().tab();
    const offered = async (services) =>
      (await show(app, { name: 'settings' }, { ...OUTSIDE, ...services })).names.filter((name) =>
        ['Vibration', 'Install'].includes(name),
      );
    expect(await offered({})).to.eql([]);
    const capable = { device: { hasHaptics: true }, installer: { route: 'prompt' } };
    expect(await offered(capable)).to.eql(['Vibration', 'Install']);
  });
});

describe('import', () => {
  /** A game under way here, and the preview of a backup in which it has been lost. */
  async function preview() {
    const other = await new World().tab('#mode=ten');
    playAll(other, ...LOSS);
    other.profile.change({ theme: 'dark' });
    const { file } = await other.backups.export();
    const world = new World();
    const app = await world.tab('#mode=ten');
    playAll(app, [0, 3]);
    const screen = await show(app, { name: 'import', file });
    await screen.untilItSays('Importing will change');
    return { world, app, screen };
  }

  it('says all that it will do, and replaces a game only if asked', async () => {
    const { app, screen } = await preview();
    expect(screen.texts('li')).to.eql(['1 new or better result', en.backup.bests(1)]);
    await screen.press(/^Replace Ten, Level 1 Here: moves 1.*backup: moves 2.*has ended/);
    expect(app.play.game.moves).to.have.length(1);
    await screen.press('Import');
    expect(screen.texts('[role=status]')).to.eql(['The backup has been imported.']);
    expect(app.play.game.moves).to.eql(LOSS);
  });

  it('has its outcome told even if it was closed meanwhile', async () => {
    const { world, app, screen } = await preview();
    world.database.slow = /./;
    await screen.press(/^Replace/);
    await screen.press('Import');
    expect(screen.text).to.contain('Importing…');
    screen.host.remove();
    world.database.release();
    await settle();
    expect(app.faults.all).to.eql([{ kind: 'importEnded', outcome: 'imported' }]);
  });

  it('names what is wrong with a file', async () => {
    const screen = await show(await new World().tab(), {
      name: 'import',
      file: new Blob(['{"a"']),
    });
    await screen.untilItSays('not imported');
    expect(screen.texts('[role=alert]')[0]).to.contain('It is cut off before its end.');
    expect(screen.names).not.to.include('Import');
  });
});
