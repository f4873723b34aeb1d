import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const BIN = join(import.meta.dirname, '..', '..', 'bin', 'holotable.js');

export function holotable(args: readonly string[], env: NodeJS.ProcessEnv = {}, input = '') {
  const options = {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    input,
    timeout: 50_000,
    maxBuffer: 16e6,
  } as const;
  return spawnSync(process.execPath, [BIN, ...args], options);
}

/** Starts a command that goes on running, and waits for its first lines. `prefix` is a command to run it under. */
export async function running(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  lineCount = 1,
  prefix: string[] = [],
) {
  const [command, ...rest] = [...prefix, process.execPath, BIN, ...args];
  const child = spawn(command!, rest, { env: { ...process.env, ...env } });
  const exited = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const lines: string[] = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(line) === lineCount) break;
  child.stdout.resume();
  if (lines.length < lineCount) await exited.then(() => Promise.reject(new Error(`It stopped: ${errors}`)));
  return {
    pid: child.pid!,
    lines,
    ownerUrl: lines[0]!,
    port: new URL(lines[0]!).port,
    errors: () => errors,
    async stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}
