export const SIX = 'Ana,Ben,Cleo,Dev,Eli,Fay';
export const SAVE_KEY = 'chuck-a-luck.game';

/** The game as a player sees and touches it, through the page's hooks. */
export class TablePage {
  constructor(page, url) {
    Object.assign(this, { page, url, element: page.locator('[data-phase]') });
  }

  async open(link = '') {
    await this.page.goto(this.url + link);
    await this.page.locator('html[data-ready]').waitFor({ state: 'attached' });
    await this.page.locator('[data-loading=table]').waitFor({ state: 'detached' });
  }

  async start(options) {
    await this.open(`?${options}`);
    await this.press('start');
  }

  action(name) {
    return this.page.locator(`[data-action="${name}"]:visible`);
  }

  seat(id) {
    return this.page.locator(`[data-seat="${id}"]`);
  }

  bowl(id) {
    return this.seat(id).locator('[data-stash]');
  }

  square(id, number) {
    return this.seat(id).locator(`[data-number="${number}"]`);
  }

  /** Taps each button in turn, and waits until the table is not busy. */
  async press(...names) {
    for (const name of names) {
      await this.action(name).tap();
      await this.waitUntilIdle();
    }
  }

  /** As `press`, with `element.click()`, which has no double-tap window to wait for. */
  async click(...names) {
    for (const name of names) {
      await this.action(name).evaluate((button) => button.click());
      await this.waitUntilIdle();
    }
  }

  waitUntilIdle() {
    return this.page.waitForFunction(() => !document.querySelector('[data-phase][aria-busy], [data-loading=table]'));
  }

  async bet(id, number, tapCount = 1) {
    for (let index = 0; index < tapCount; index++) await this.square(id, number).tap();
  }

  /** Lifts the cup whether or not everyone has bet. */
  async lift() {
    await this.click('lift');
    if (await this.action('lift-anyway').isVisible()) await this.click('lift-anyway');
  }

  read() {
    return this.page.evaluate(() => {
      const readNumbers = (root, name) =>
        [...root.querySelectorAll(`[data-${name}]`)].map((element) => Number(element.dataset[name]));
      const table = document.querySelector('[data-phase]');
      const seats = [...document.querySelectorAll('[data-seat]')].map((seat) => ({
        id: Number(seat.dataset.seat),
        deals: 'dealer' in seat.dataset,
        stash: readNumbers(seat, 'stash')[0],
        bets: readNumbers(seat, 'bet'),
      }));
      const bag = Number(table?.dataset.bag);
      const total = seats.flatMap((seat) => [seat.stash, ...seat.bets]).reduce((sum, count) => sum + count, -bag);
      return { phase: table?.dataset.phase, bag, seats, total, dice: readNumbers(document, 'die') };
    });
  }

  readSave() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }

  /** The dice under the cup, which only the save holds. */
  async readHiddenDice() {
    return JSON.parse(await this.readSave()).phase.betting;
  }

  /** Replaces the dice under the cup by editing the save, as another tab would change it. */
  setHiddenDice(dice) {
    return this.page.evaluate(
      ([key, betting]) => {
        localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), phase: { betting } }));
        dispatchEvent(new StorageEvent('storage', { key }));
      },
      [SAVE_KEY, dice],
    );
  }

  /** Swirls `dice` and places each `[seat id, number, count]` of `bets`. */
  async placeBets(dice, bets) {
    await this.click('swirl');
    await this.setHiddenDice(dice);
    for (const [id, number, count] of bets) {
      await this.square(id, number).evaluate((square, count) => {
        for (let index = 0; index < count; index++) square.click();
      }, count);
    }
  }

  async playRound(dice, bets) {
    await this.placeBets(dice, bets);
    await this.lift();
  }
}
