// Chromium and Firefox, as the system has them.
import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

const settings = {
  chromium: () => ({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  }),
  firefox: () => ({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") }),
};

export async function launch(name, timeout) {
  const browser = await puppeteer.launch({ ...settings[name](), timeout, protocolTimeout: timeout });
  return {
    close: () => browser.close(),
    async newTab({ width, height, touch = false, dark = false }) {
      const page = await browser.newPage();
      page.setDefaultTimeout(timeout);
      await page.setViewport({ width, height, hasTouch: touch });
      if (dark) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      return {
        goto: (address) => page.goto(address),
        evaluate: (code, ...args) => page.evaluate(code, ...args),
        key: (key) => page.keyboard.press(key),
        async point(from, to) {
          if (touch) {
            const finger = await page.touchscreen.touchStart(from.x, from.y);
            if (to) await finger.move(to.x, to.y);
            return finger.end();
          }
          await page.mouse.move(from.x, from.y);
          await page.mouse.down();
          if (to) await page.mouse.move(to.x, to.y);
          return page.mouse.up();
        },
        screenshot: (path) => page.screenshot({ path }),
        close: () => page.close(),
      };
    },
  };
}
