import { serveJobs } from 'sheen'
import { isShipped, loadShipped } from '../../games/shipped.js'

serveJobs(async (name) => (isShipped(name) ? (await loadShipped(name)).jobs : undefined))
