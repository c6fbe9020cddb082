/** Starts the worker that runs the jobs of every shipped game. */
export const shippedWorker = (): Worker => new Worker(new URL('./jobs-worker.js', import.meta.url), { type: 'module' })
