// WebKitGTK, which speaks only the older WebDriver protocol, and needs a display. It has one tab and no touch.
import { Builder, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const keys = {
  ArrowUp: Key.ARROW_UP, ArrowDown: Key.ARROW_DOWN, ArrowLeft: Key.ARROW_LEFT, ArrowRight: Key.ARROW_RIGHT,
  Enter: Key.RETURN, Escape: Key.ESCAPE, Delete: Key.DELETE, Home: Key.HOME, End: Key.END,
};

export async function launch(_name, timeout) {
  const port = await findFreePort();
  const service = new DriverService("WebKitWebDriver", { port, loopback: true, args: [`--port=${port}`] });
  const driver = await new Builder().usingServer(await service.start(timeout)).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().setTimeouts({ script: timeout, pageLoad: timeout });
  const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    close: () => driver.quit().finally(() => service.kill()),
    async newTab({ width, height }) {
      await driver.manage().window().setRect({ width, height });
      return {
        goto: (address) => driver.get(address),
        evaluate: (code, ...args) => driver.executeScript(code, ...args),
        key: (key) => driver.actions().sendKeys(keys[key] ?? key).perform(),
        point: (from, to = from) => driver.actions().move(at(from)).press().move(at(to)).release().perform(),
        close: () => driver.get("about:blank"),
      };
    },
  };
}
