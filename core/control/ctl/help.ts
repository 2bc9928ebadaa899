import type { ProfileName } from '../../broker/profiles';
import type { Translate } from '../../present/language';
import type { Command } from './command';
import { type CommandName, GROUPS, type GroupName, commandNames, toolsOf } from './commands';
import type { Invocation } from './invocation';
import type { Tool } from './messages';

export const usageOf = (tool: Tool, name: string, { usage }: Command): string =>
  `Usage\n\n${tool} [--node <node>] [--longnames] [--quiet] ${name} ${usage}`.trimEnd();

export function commandHelp(t: Translate, tool: Tool, name: string, command: Command): string {
  const choices = command.rest?.slot;
  return [
    usageOf(tool, name, command),
    t(`ctl.about.${name as CommandName}`),
    ...(typeof choices === 'object' ? [t('ctl.choices', { choices: choices.join(', ') })] : []),
    t('ctl.generalOptions'),
  ].join('\n\n');
}

const NAME_WIDTH = 34;

/** With no tool named it lists the commands of them all. */
export function overview(t: Translate, { tool, isToolNamed }: Invocation, profile: ProfileName): string {
  const offered = commandNames(profile, isToolNamed ? tool : undefined);
  const groups = Object.entries(GROUPS).flatMap(([group, commands]) => {
    const lines = Object.entries<Command>(commands)
      .filter(([name]) => offered.includes(name))
      .map(([name, command]) => {
        const home = toolsOf(command).includes(tool) ? '' : ` (${toolsOf(command)[0]})`;
        return `   ${name.padEnd(NAME_WIDTH)}${t(`ctl.about.${name as CommandName}`)}${home}`;
      });
    return lines.length > 0 ? `${t(`ctl.group.${group as GroupName}`)}\n\n${lines.join('\n')}` : [];
  });
  const usage = `${tool} [--node <node>] [--timeout <timeout>] [--longnames] [--quiet] <command> [<command options>]`;
  return ['Usage', usage, 'Available commands:', ...groups, t('ctl.more', { tool })].join('\n\n');
}
