import type { timeline as english } from '../en/timeline';
import type { Translation } from '../shape';

export const timeline: Translation<typeof english> = {
  label: '播放控制',
  restart: '重新开始',
  restartRun: '重新开始运行',
  play: '播放',
  pause: '暂停',
  step: '单步',
  stepToEvent: '前进到下一个事件',
  speed: '速度',
  speedOf: '{{speed}} 倍速',
  slower: '减速',
  faster: '加速',
  clock: '模拟时间',
  resting: '空闲',
  restingHelp: '没有待发生的事了。你或真实客户端一有操作，时钟就会继续走。',
  quiet: '还没有发生任何事。',
  idle: '还没有任何事件，按“播放”开始。',
};
