import { type Locator, type Page, expect } from '@playwright/test';
import { type Language, translator } from '../../../core/present/language';

/** Is shown each screen, with a selector for the part of it that has not been seen before. */
export type Look = (page: Page, screen: string, within: string) => Promise<void>;

export type Visit = ReturnType<typeof createVisit>;

/** What a tour needs to find its way in either language. `name` is what its labs call their items. */
export function createVisit(fixtures: { launch; servers }, language: Language, name: string, look: Look) {
  const t = translator(language);
  const visit = {
    t,
    name,
    servers: fixtures.servers,
    page: undefined as Page,

    async launch(...args: string[]): Promise<Page> {
      visit.page = await fixtures.launch(...args);
      await visit.laidOut();
      return visit.page;
    },

    laidOut: () => visit.page.locator('main section[aria-busy=false]').waitFor(),

    press: (key, values?) =>
      visit.page
        .getByRole('button', { name: t(key, values), exact: true })
        .first()
        .click(),

    async command(id: string) {
      const { page } = visit;
      await page.keyboard.press('ControlOrMeta+K');
      await page.locator('[data-command-input]').fill(id);
      await page.locator(`[data-command-item][data-value="${id}"]`).click();
      await expect(page.getByRole('dialog', { name: t('app.commands.title'), exact: true })).toBeHidden();
      // The palette runs it in the next task.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    },

    async choose(id: string, path: string) {
      const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.command(id)]);
      await chooser.setFiles(path);
    },

    async show(screen: string, within = 'html', proof: Locator = visit.page.locator(within).first()) {
      await expect(proof, screen).toBeVisible();
      await look(visit.page, screen, within);
    },

    /** Shows the dialog or menu that is open, and closes it. */
    async showLayer(screen: string, role = 'dialog') {
      await visit.show(screen, `[role=${role}]`);
      await visit.page.keyboard.press('Escape');
      await expect(visit.page.locator(`[role=${role}]`)).toHaveCount(0);
    },

    /** With every fold open, and the folds inside those. */
    async showInspector(screen: string) {
      await visit.page.locator('.inspector aside').evaluate(async (pane) => {
        for (let fold; (fold = pane.querySelector('details:not([open])')); await new Promise(requestAnimationFrame)) {
          fold.open = true;
          await new Promise((resolve) => fold.addEventListener('toggle', resolve, { once: true }));
        }
      });
      await visit.show(`inspector: ${screen}`, '.inspector aside');
    },
  };
  return visit;
}
