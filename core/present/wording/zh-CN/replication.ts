import type { replication as english } from '../en/replication';
import type { Translation } from '../shape';

export const replication: Translation<typeof english> = {
  logged: {
    text: '{{node}} 把{{message}}写入了 {{queue}} 的日志',
    why: '这是第 {{index}} 条，多数成员写入后才算数',
  },
  copied: '{{node}} 把副本发给了 {{to}}',
  carried: '{{node}} 把 {{queue}} 中消息 {{id}} 的副本发给了 {{to}}',
  carriedEntry: '{{node}} 把 {{id}} 号消息（{{queue}} 日志的第 {{index}} 条）发给了 {{to}}',
  numbering: '日志也记录确认等其他命令，所以这不是消息的编号',
  committed: {
    text: '{{queue}} 提交了{{message}}',
    why: '{{members}} 个成员中已有 {{held}} 个把第 {{index}} 条写入磁盘',
  },
  overwritten: {
    text: '{{node}} 从自己的 {{queue}} 日志中删去了{{message}}',
    why: '第 {{index}} 条从未提交，一切以新领导者的日志为准',
  },
  resent: {
    text: '{{node}} 把{{message}}重新发给了 {{to}}',
    why: '它还没收到提交的通知；{{queue}} 只会收下一次',
  },
  role: {
    'pre-candidate': {
      text: '{{node}} 试探自己能否当选 {{queue}} 的领导者',
      why: '它找不到领导者；预投票不改变任期，仍为 {{term}}',
    },
    candidate: { text: '{{node}} 发起了 {{queue}} 的选举', why: '竞选任期 {{term}}' },
    leader: { text: '{{node}} 成为 {{queue}} 的领导者', why: '任期 {{term}}' },
    follower: { text: '{{node}} 成为 {{queue}} 的跟随者', why: '任期 {{term}}' },
  },
  member: {
    added: '{{queue}} 在 {{node}} 上增加了一个成员',
    removed: '{{queue}} 移除了 {{node}} 上的成员',
    refused: '{{queue}} 拒绝了针对 {{node}} 的变更',
  },
  refusal: {
    'not-replicated': '只有仲裁队列和流才有成员',
    'no-majority': '需要一个能连上多数成员的领导者',
    'out-of-reach': '领导者连不上 {{node}}',
    'not-a-member': '它在该节点上没有成员',
    'last-member': '不能移除最后一个成员',
  },
  signal: {
    append: '{{node}} 把 {{queue}} 截至第 {{index}} 条的日志发给了 {{to}}',
    appended: '{{node}} 告知 {{to}}：{{queue}} 的日志已写到第 {{index}} 条',
    snapshot: '{{node}} 把 {{queue}} 截至第 {{index}} 条的快照发给了 {{to}}',
    mirrored: '{{node}} 告知 {{to}}：{{queue}} 的镜像已收到这条消息',
    'pre-vote': '{{node}} 询问 {{to}} 是否愿意在 {{queue}} 的选举中投票给它',
    'pre-vote-granted': '{{node}} 愿意在 {{queue}} 的选举中投票给 {{to}}',
    'request-vote': '{{node}} 请 {{to}} 在 {{queue}} 的选举中投票给它',
    'vote-granted': '{{node}} 在 {{queue}} 的选举中投票给了 {{to}}',
    'vote-refused': '{{node}} 拒绝在 {{queue}} 的选举中投票给 {{to}}',
  },
};
