import { Refusal, type Problem } from '../protocol/messages.ts';
import { describeError } from './errors.ts';

/** Turns a failure of the work into a refusal that says what failed, and then why. */
export function refusing<Value>(cause: Problem['cause'], whatFailed: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Refusal(cause, `${whatFailed} ${describeError(error)}`);
  }
}
