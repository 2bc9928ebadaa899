import type * as english from '../en/plugins';
import { pluginSwitchesIn } from '../exchange-types';
import type { Translation } from '../shape';

export const plugins: Translation<typeof english.plugins> = {
  title: '插件',
  verdict: {
    hashed: {
      key: '键 {{actual}} 经哈希落入第 {{bucket}} 个桶（共 {{total}} 个）',
      header: '消息头 {{header}} 是 {{actual}}，经哈希落入第 {{bucket}} 个桶（共 {{total}} 个）',
      property: '属性 {{header}} 是 {{actual}}，经哈希落入第 {{bucket}} 个桶（共 {{total}} 个）',
      missing: '它没有 {{header}}，这样的消息都落入第 {{bucket}} 个桶（共 {{total}} 个）',
    },
    ownBucket: '这个绑定拥有第 {{range}} 个桶',
    otherBucket: '它落入第 {{bucket}} 个桶，而这个绑定拥有第 {{range}} 个桶',
  },
  delay: {
    title: '等待中的消息',
    none: '暂无。发布一条带 x-delay 消息头（毫秒）的消息试试。',
    due: '{{time}} 到期',
    holds: '{{exchange}} 把它暂存 {{time}}',
    held: '{{exchange}} 把{{message}}暂存 {{time}}',
    why: '它带有 x-delay 消息头，只保存在这一个节点的磁盘上',
    returned: '还没有队列收到它，而它设置了 mandatory，所以同时被退回',
    over: '它的延迟已结束',
  },
};

export const pluginFields: Translation<typeof english.pluginFields> = {
  plugin: pluginSwitchesIn('zh-CN'),
  delayedType: { label: '路由方式', help: '延迟结束后，它如何在绑定中做选择。' },
  hashHeader: { label: '对消息头取哈希', help: '用这个名字的消息头代替路由键来取哈希。' },
  hashProperty: { label: '对属性取哈希', help: '用这个属性代替路由键来取哈希。' },
};

export const pluginErrors: Translation<typeof english.pluginErrors> = {
  weight: { meaning: '在一致性哈希交换机上，绑定键是权重，不参与匹配。', advice: '把它设为整数，例如 1。' },
  hashSource: {
    meaning: '一致性哈希交换机只对一样东西取哈希：路由键、一个消息头或一个属性。',
    advice: '两者至多设置一个。属性只能是 correlation_id、message_id 或 timestamp。',
  },
  delayedType: { meaning: '延迟交换机需要知道该如何路由。', advice: '设置它的 x-delayed-type，例如 direct。' },
};
