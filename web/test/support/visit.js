// Runs tests in the browser that BROWSER names: chromium, firefox or webkit.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Page, timeout } from "./page.js";
import { serve } from "./server.js";

const name = process.env.BROWSER ?? "chromium";
const { launch } = await import(name === "webkit" ? "./webkit.js" : "./puppeteer.js");
const browser = await launch(name, timeout);
after(() => browser.close());

export const desktop = { width: 1200, height: 800 };
export const phone = { width: 320, height: 568, touch: true };
export const landscape = { width: 568, height: 320, touch: true };

function lack({ touch, dark }) {
  if (dark && name !== "chromium") return "only Chromium can be told to prefer dark";
  return touch && name === "webkit" && "WebKitGTK's driver has no touch";
}

/** Runs a test on a page with nothing stored, which must raise no error. With no `fragment`, the test opens it. */
export function visit(title, fragment, body, screen = desktop) {
  test(title, { skip: lack(screen) }, async () => {
    const page = new Page(await browser.newTab(screen), await serve());
    try {
      if (fragment !== undefined) {
        await page.open(fragment);
        await page.ready();
      }
      await body(page);
      assert.equal(await page.evaluate(() => localStorage.faults ?? ""), "");
    } finally {
      await page.tab.close();
    }
  });
}
