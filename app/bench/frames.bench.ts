// The page's work for one frame while a large run is played, zoomed and scrubbed.
import { test } from "../tests/playground";
import { median, ms, report } from "./report";
import { load, timeRun, untilIdle } from "./runs";

const runs = [
  // Its trace is cut at two million records.
  { name: "ring.c, a full trace", file: "tests/bench/ring.c", ranks: 64 },
  { name: "allreduce.c, 4,096 ranks", file: "tests/bench/allreduce.c", ranks: 4096 },
];

/** For each frame, the milliseconds of script, style, layout and painting on the page's thread. */
async function timeFrames(action: string): Promise<number[]> {
  const FRAMES = 120;
  const slider = document.querySelector(".player input[type=range]") as HTMLInputElement;
  const canvas = document.querySelector(".timeline canvas") as HTMLElement;
  const play = document.querySelector(".player .play") as HTMLElement;
  const box = canvas.getBoundingClientRect();
  const act = (frame: number): void => {
    if (action === "scrubbing") {
      slider.value = String((Number(slider.max) * frame) / FRAMES);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (action === "zooming") {
      const at = { clientX: box.x + box.width / 2, clientY: box.y + 40, bubbles: true, cancelable: true };
      canvas.dispatchEvent(new WheelEvent("wheel", { ...at, ctrlKey: true, deltaY: frame < FRAMES / 2 ? -12 : 12 }));
    }
  };
  const times: number[] = [];
  await new Promise<void>((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }: MessageEvent<number>) => times.push(performance.now() - data) === FRAMES && resolve();
    // This callback is asked for before the player's, and so begins each frame. The message comes after its painting.
    const frame = (): void => {
      if (times.length < FRAMES) requestAnimationFrame(frame);
      channel.port2.postMessage(performance.now());
      act(times.length);
    };
    requestAnimationFrame(frame);
    if (action === "playing") play.click();
  });
  if (action === "playing") play.click();
  return times;
}

for (const { name, file, ranks } of runs) {
  test(`frames of ${name}`, async ({ playground, page }) => {
    await load(playground, file, ranks);
    await timeRun(playground);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    for (const view of await page.locator(".picture-pane [role=tab]:visible").all()) {
      await view.click();
      await untilIdle();
      for (const action of ["playing", "scrubbing", "zooming"]) {
        const times = (await page.evaluate(timeFrames, action)).sort((a, b) => a - b);
        const most = times[Math.floor(0.95 * times.length)] ?? NaN;
        const measured = `median ${ms(median(times))}, 95% within ${ms(most)}, worst ${ms(Math.max(...times))}`;
        report(`${name}, ${await view.innerText()}, a frame of ${action}`, measured, { text: "95% within 16 ms", met: most < 16 });
      }
    }
  });
}
