import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { type Page, test } from '@playwright/test';

const FRAMES_A_SECOND = 25;
/** One palette and no dithering keep the text crisp, and let each frame hold only what has changed. */
const TO_GIF = `fps=${FRAMES_A_SECOND},split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none:diff_mode=rectangle`;

/** Writes a GIF of the page while the scene plays, at the speed at which it did. */
export async function film(page: Page, path: string, scene: () => Promise<void>) {
  const frames: { png: string; atSeconds: number }[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ png: data, atSeconds: metadata.timestamp });
    void session.send('Page.screencastFrameAck', { sessionId });
  });
  await session.send('Page.startScreencast', { format: 'png', everyNthFrame: 1 });
  await scene();
  await session.send('Page.stopScreencast');
  // Chromium sends no frame while nothing changes, so the last one has to be held to the end.
  frames.push({ ...frames.at(-1), atSeconds: Date.now() / 1000 });
  frames.sort((a, b) => a.atSeconds - b.atSeconds);

  const entries = frames.map(({ png, atSeconds }, index) => {
    writeFileSync(test.info().outputPath(`${index}.png`), png, 'base64');
    return `file ${index}.png\nduration ${((frames[index + 1]?.atSeconds ?? atSeconds) - atSeconds).toFixed(3)}\n`;
  });
  const list = test.info().outputPath('frames.txt');
  writeFileSync(list, entries.join(''));
  execFileSync('ffmpeg', ['-v', 'error', '-y', '-f', 'concat', '-i', list, '-filter_complex', TO_GIF, path]);
}
