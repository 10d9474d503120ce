/** A hand that points up, as a path in a box of 48 by 60. Its fingertip is at 18.5, 1.5. */
export const HAND =
  'M14 6a4.5 4.5 0 0 1 9 0v15a4 4 0 0 1 7.5 2a4 4 0 0 1 7.5 2.5a4 4 0 0 1 7.5 2.5v11q0 7-4 12v6H18v-6Q11 45 4 34c-3-5 3-9 7-4l3 4zM23 21v9M30.5 23v8M38 25.5v7M18 51h23.5';
