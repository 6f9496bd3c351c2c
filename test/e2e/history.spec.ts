import { expect, test } from './fixtures.ts';

/** Playwright's own look at a page counts as a gesture, so this goes by the DevTools protocol. */
async function watch(page) {
  const session = await page.context().newCDPSession(page);
  const complaints = [];
  session.on('Audits.issueAdded', ({ issue }) => {
    if (issue.details.genericIssueDetails?.errorType === 'NavigationEntryMarkedSkippable')
      complaints.push(issue);
  });
  await session.send('Audits.enable');
  const read = async (expression) =>
    (await session.send('Runtime.evaluate', { expression })).result.value;
  return {
    complaints,
    until: (expression) => expect.poll(() => read(expression)).toBe(true),
    history: () => session.send('Page.getNavigationHistory'),
    async travel(steps) {
      const { currentIndex, entries } = await this.history();
      const entryId = entries[currentIndex + steps].id;
      await session.send('Page.navigateToHistoryEntry', { entryId });
    },
  };
}

const HAS_DIALOG = `!!document.querySelector('dialog[open]')`;

test('Chrome never finds the history skippable, and Forward is kept', async ({ player, page }) => {
  const tab = await watch(page);
  await page.goto(`${player.url}#mode=ten`);
  await tab.until(HAS_DIALOG);
  expect(tab.complaints).toEqual([]);
  await page.keyboard.press('Tab');
  await tab.until('history.state.depth === 1');
  await tab.travel(-1);
  await tab.until(`!${HAS_DIALOG}`);

  await player.pick(0, 3, 1, 2, 4, 5);
  await expect(player.dialog('Board cleared')).toBeVisible();
  await page.reload();
  await tab.until(`${HAS_DIALOG} && history.state.depth === 0`);
  await page.keyboard.press('Escape');
  await player.chooseMode('Classic');
  await player.settled();

  await tab.travel(-1);
  await tab.until(`document.querySelectorAll('[role=gridcell]').length < 84`);
  await tab.travel(1);
  await expect(player.cells).toHaveCount(84);
  expect(tab.complaints).toEqual([]);
});
