import { z } from 'zod';
import { type Answers, type CallName, type HostMessage, type Request, requestSchemas } from '../../core/present/bridge';
import { UnkeptError } from './store';

export type Handlers<Names extends CallName = CallName> = {
  [Name in Names]: (request: Request<Name>) => Answers[Name] | Promise<Answers[Name]>;
};

const callSchema = z.object({ id: z.int(), name: z.keyof(z.object(requestSchemas)), request: z.unknown() });

async function answer(handlers: Partial<Handlers>, json: string): Promise<HostMessage> {
  const { id, name, request } = callSchema.parse(JSON.parse(json));
  try {
    const handler = handlers[name] as ((request: unknown) => unknown) | undefined;
    if (!handler) return { id, error: `This host cannot ${name}.` };
    return { id, answer: await handler(requestSchemas[name].parse(request)) };
  } catch (error) {
    if (error instanceof UnkeptError) return { id, error: error.message, unkept: error.unkept };
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

/** Checks a call from a window and answers it. No call, however wrong, ends the host. */
export async function answerCall(
  handlers: Partial<Handlers>,
  json: unknown,
  reply: (json: string) => void,
): Promise<void> {
  try {
    reply(JSON.stringify(await answer(handlers, String(json))));
  } catch (error) {
    console.error(`The host ignored a call: ${String(error)}`);
  }
}
