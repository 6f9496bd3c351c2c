/** Chromium, and a compressing server for each build. */
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from '@playwright/test';
import { build, preview, type PreviewServer, type Rolldown } from 'vite';
import { ensureChromium, findQuickChromium } from '../browser.js';
import { Phone } from './phone.ts';
import type { Records } from './records.ts';

const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: 'en-GB',
};

function serve(folder: string): Promise<PreviewServer> {
  return preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
}

async function compileProbe(): Promise<string> {
  const entry = fileURLToPath(new URL('probe.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['es'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export class Lab {
  /** The address of this build, then that of the other if there is one. */
  readonly builds: readonly string[];

  private constructor(
    readonly browser: Browser,
    private readonly servers: readonly PreviewServer[],
    private readonly probeCode: string,
  ) {
    this.builds = servers.map(({ resolvedUrls }) => resolvedUrls!.local[0]);
  }

  static async open(folders: readonly string[]): Promise<Lab> {
    ensureChromium();
    const browser = await chromium.launch({ executablePath: findQuickChromium() });
    return new Lab(browser, await Promise.all(folders.map(serve)), await compileProbe());
  }

  /** With nothing cached or stored. */
  async newPhone(url = this.builds[0]): Promise<Phone> {
    const context = await this.browser.newContext(PHONE);
    await context.addInitScript(this.probeCode);
    return new Phone(context, url);
  }

  /** A returning player's. */
  async phoneWith(records: Records, url?: string): Promise<Phone> {
    return (await this.newPhone(url)).install(records);
  }

  /** One for each build. */
  phonesWith(records: Records): Promise<Phone[]> {
    return Promise.all(this.builds.map((url) => this.phoneWith(records, url)));
  }

  async discardPhones(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  async close(): Promise<void> {
    await Promise.all([this.browser, ...this.servers].map((each) => each.close()));
  }
}
