import { refusalText } from './refusals';
import type { Schemas } from './types';

/** A refusal, or with the code `unreachable` no answer at all. Its message is for people. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  static of(problem: Schemas['Problem']): ApiError {
    return new ApiError(problem.code, refusalText(problem));
  }
}

/** For `catch`: takes a refusal with one of these codes for an answer of null. */
export function except(...codes: string[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof ApiError && codes.includes(error.code)) return null;
    throw error;
  };
}

/** For a DELETE's `catch`: an earlier try may have worked, and only its answer been lost. */
export const ifGone = except('not_found');
