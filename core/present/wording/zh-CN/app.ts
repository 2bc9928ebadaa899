import type { app as english } from '../en/app';
import type { Translation } from '../shape';

export const app: Translation<typeof english> = {
  mode: { label: '模式', learn: '学习', lab: '实验' },
  menus: '菜单',
  menu: { file: '文件', edit: '编辑', view: '视图', run: '运行', learn: '课程' },
  undo: '撤销',
  redo: '重做',
  refusedEdit: '没有进行这项更改。{{problem}}',
  dismiss: '关闭',
  resizeDrawer: '调整事件与账本区域的高度',
  showDrawer: '底部面板',
  commands: {
    open: '命令面板…',
    title: '命令',
    placeholder: '输入你想做的事',
    none: '没有匹配的命令。试试“队列”“播放”或“导出”。',
  },
  language: { label: '语言', short: '中文' },
  theme: { label: '主题', system: '跟随系统主题', light: '浅色主题', dark: '深色主题' },
  engine: {
    died: '引擎已停止。',
    intact: '你的实验完好无损；重启后会从头开始运行。',
    restart: '重启引擎',
    overfull:
      '已暂停：队列中的消息超过 {{copies}} 条或 {{gigabytes}} GB，已达到 Warren 的上限。请清空队列，或重新开始。',
  },
};
