/** A download that takes longer than this is said to be slow. It goes on all the same. */
export const patienceMilliseconds = 5000;
