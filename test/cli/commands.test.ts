import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AS_A_USER, ROOT, WARREN } from '../e2e/programs';
import { scratchFolder } from '../host/scratch';
import { asSets } from '../export/sets';
import { SHOP, warren } from './warren';

function json(...args) {
  const { status, stdout, stderr } = warren(...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe('usage', () => {
  test.each(['', 'web', 'run', 'export', 'lessons', 'lessons verify'])('warren %s --help goes to stdout', (command) => {
    const result = warren(...`${command} --help`.trim().split(' '));
    expect(result).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('--profile') });
  });

  test.each([
    [['rnu', SHOP], 'neither a command nor a file'],
    [[SHOP, SHOP], 'one file at a time'],
    [['run'], 'FILE'],
    [['run', SHOP, '--profile', '5'], '4.2, 3.13'],
    [['run', SHOP, '--for', '60'], 'with its unit'],
    [['export', SHOP, '--format', 'xml'], 'definitions, lab'],
    [['web', '--port', '70000'], '65535'],
    [['lessons', 'play'], 'too many arguments'],
  ])('%j is wrong usage', (args, cause) => {
    expect(warren(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  test.each([[[]], [['web']], [['run']], [['export', '--format', 'lab']]])(
    '%j names a file’s fault and its place',
    (args) => {
      const path = join(scratchFolder(), 'broken.json');
      writeFileSync(path, '{\n  "queues": 3\n}');
      const stderr = expect.stringMatching(/^error: cannot open .*broken\.json\. Line 2, .*expected a list.*\n$/);
      expect(warren(...args, path)).toMatchObject({ status: 1, stdout: '', stderr });
    },
  );

  test('through npm, paths start from where the command was typed', () => {
    const cwd = scratchFolder();
    cpSync(SHOP, join(cwd, '商店 1.json'));
    const args = [
      '--prefix',
      ROOT,
      'run',
      '-s',
      'warren',
      '--',
      'export',
      '商店 1.json',
      '--format',
      'lab',
      '-o',
      'out',
    ];
    expect(spawnSync('npm', args, { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
    expect(JSON.parse(readFileSync(join(cwd, 'out'), 'utf8')).format).toBe('warren-lab');
  });
});

describe('warren run', () => {
  test('makes up traffic that balances, and that the seed decides', () => {
    const run = (seed) => json('run', SHOP, '--for', '20s', '--seed', seed, '--json');
    const report = run('5');
    const { published, copies, processed, waiting, deadLettered, refused, lost, duplicated } = report;
    expect(Math.min(published, processed)).toBeGreaterThan(0);
    expect(processed + waiting + deadLettered + refused).toBe(copies);
    expect([lost, duplicated]).toEqual([0, 0]);
    expect(run('5')).toEqual(report);
    expect(run('6').hash).not.toBe(report.hash);
  });

  test('warns of what the broker refuses, and runs the rest', () => {
    const path = join(scratchFolder(), 'odd.json');
    const queues = [{ name: 'fine' }, { name: 'odd', arguments: { 'x-max-length': -1 } }];
    writeFileSync(path, JSON.stringify({ queues }));
    const { status, stdout, stderr } = warren('run', path, '--for', '10s', '--json');
    expect([status, JSON.parse(stdout).processed > 0]).toEqual([0, true]);
    expect(stderr).toMatch(/^warning: queue "odd" is left out: .*x-max-length.*\n$/);
  });

  test('names the cause when its clients cannot work', () => {
    const path = join(scratchFolder(), 'typo.warren.json');
    const clients = [
      { kind: 'producer', name: 'p', targets: [{ exchange: '', routingKey: 'odrers' }] },
      { kind: 'consumer', name: 'c', queues: ['odrers'] },
    ];
    writeFileSync(path, JSON.stringify({ format: 'warren-lab', version: 1, clients }));
    const { stdout, stderr } = warren('run', path, '--for', '10s');
    expect(stderr).toContain(`client "c" was closed: NOT_FOUND - no queue 'odrers'`);
    expect(stdout).toMatch(/10 {4}lost\n10 {6}.*odrers/);
  });

  test('prints its table on stdout, and its remark on stderr', () => {
    const { stdout, stderr } = warren('run', SHOP, '--for', '5s', '--profile', '3.13');
    expect(stdout).toMatch(/^5 s on the virtual clock, seed 1, profile 3\.13\n *\d+ {2}published\n/);
    expect(stderr).toContain('traffic is made up');
  });
});

describe('warren export', () => {
  test('warns of what the chosen RabbitMQ would refuse, and can leave out the users', () => {
    const mirrored = SHOP.replace('shop-4.2', 'mirrored-3.13');
    const { status, stdout, stderr } = warren(
      'export',
      mirrored,
      '--format=definitions',
      '--profile=4.2',
      '--no-secrets',
    );
    expect([status, JSON.parse(stdout).users]).toEqual([0, undefined]);
    expect(stderr).toMatch(/^warning: RabbitMQ 4.2 would refuse[^]*not recognised policy settings/);
  });

  test('definitions come back whole from a lab', () => {
    const lab = join(scratchFolder(), 'shop.warren.json');
    expect(warren('export', SHOP, '--format', 'lab', '-o', lab)).toMatchObject({ status: 0, stdout: '' });
    expect(warren('export', lab, '--format', 'definitions', '-o', lab).stderr).toContain('is the file to read');
    expect(asSets(json('export', lab, '--format', 'definitions'))).toEqual(
      asSets(JSON.parse(readFileSync(SHOP, 'utf8'))),
    );
  });

  test('--vhost picks one vhost, in either format', () => {
    const only = (format) => json('export', SHOP, '--format', format, '--vhost', 'analytics');
    for (const { vhosts, queues, permissions } of [only('definitions'), only('lab').definitions]) {
      expect(vhosts.map(({ name }) => name)).toEqual(['analytics']);
      expect(new Set([...queues, ...permissions].map(({ vhost }) => vhost))).toEqual(new Set(['analytics']));
    }
    expect(only('lab').definitions.users).toEqual(only('definitions').users);
  });

  test.runIf(process.platform === 'linux')('a full disk, a read-only folder and a newer lab are each named', () => {
    const toFull = warren('export', SHOP, '--format', 'lab', '-o', '/dev/full');
    expect(toFull).toMatchObject({ status: 1, stderr: 'error: cannot write /dev/full. The disk is full.\n' });

    const folder = scratchFolder();
    const newer = join(folder, 'newer.warren.json');
    const text = JSON.stringify({ format: 'warren-lab', version: 99 });
    writeFileSync(newer, text);
    expect(warren('run', newer)).toMatchObject({ status: 1, stderr: expect.stringContaining('A newer Warren saved') });

    chmodSync(folder, 0o555);
    const [program, ...args] = [...AS_A_USER, process.execPath, WARREN, 'export', SHOP, '--format', 'lab', '-o', newer];
    const toReadOnly = spawnSync(program, args, { encoding: 'utf8' });
    chmodSync(folder, 0o755);
    expect(toReadOnly).toMatchObject({ status: 1, stderr: expect.stringContaining('You do not have permission.') });
    expect(readFileSync(newer, 'utf8')).toBe(text);
  });

  test('an unknown vhost or a missing folder fails, and writes nothing', () => {
    const folder = scratchFolder();
    const exportTo = (path, ...args) => warren('export', SHOP, '--format', 'lab', '-o', join(folder, path), ...args);
    expect(exportTo('out', '--vhost', 'x')).toMatchObject({ status: 1, stderr: expect.stringContaining('"shop"') });
    expect(exportTo('no/out')).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file or folder') });
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('warren lessons', () => {
  test('lists each lesson with its track and languages', () => {
    const first = { id: 'hello-world', track: expect.any(String), kind: 'lesson', languages: ['en', 'zh-CN'] };
    expect(json('lessons', '--json')).toContainEqual(first);
  });

  test('verify passes a sound lesson in DIR, and names a malformed one', () => {
    const folder = scratchFolder();
    const { track } = json('lessons', '--json').find(({ id }) => id === 'hello-world');
    const lesson = join(folder, track, 'hello-world');
    cpSync(join(ROOT, 'lessons', track, 'hello-world'), lesson, { recursive: true });
    const pack = join(folder, 'hello.json');
    expect(warren('lessons', 'pack', lesson, '-o', pack).status).toBe(0);
    expect(warren('run', pack)).toMatchObject({ status: 1, stderr: expect.stringContaining('a packed lesson') });
    expect(json('lessons', 'verify', folder, '--only', track, '--json')).toEqual([
      { id: 'hello-world', ok: true, problems: [] },
    ]);

    writeFileSync(join(lesson, 'lesson.yaml'), 'steps: [');
    expect(warren('lessons', 'verify', folder)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/FAILED +hello-world\n.*lesson\.yaml/),
    });
  });

  test('verify fails where there is nothing to verify', () => {
    const folder = scratchFolder();
    for (const path of [folder, join(folder, 'missing')]) expect(warren('lessons', 'verify', path).status).toBe(1);
  });
});
