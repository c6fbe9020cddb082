import { html } from 'lit'
import { isShipped } from '../../../games/shipped.js'
import { cards } from '../catalog/cards.js'
import type { Route } from '../routes.js'
import { problemPage, type Page } from '../../ui/problem.js'

/** The page for a route. Its code is fetched only now. */
export async function pageFor({ page, rest, query }: Route): Promise<Page> {
  if (isShipped(page)) {
    const [{ listing }, { gamePage }] = await Promise.all([cards[page].load(), import('./game-page.js')])
    return { title: cards[page].title, content: await gamePage(page, listing, query) }
  }
  switch (page) {
    case '':
      await import('./home-page.js')
      return { title: 'Games as pure functions', content: html`<sheen-home-page></sheen-home-page>` }
    case 'gallery':
      await import('./gallery-page.js')
      return { title: 'Gallery', content: html`<sheen-gallery-page .chosen=${rest}></sheen-gallery-page>` }
    case 'manual':
      return (await import('../../manual/manual-page.js')).manualPage(rest, query.search)
    case 'course':
      return (await import('../../course/course-pages.js')).coursePage(rest, query.share)
    case 'playground':
      return (await import('../../playground/playground-page.js')).playgroundPage(rest, query)
    default:
      return {
        title: 'Not found',
        content: problemPage('No such page', `There is no page called "${page}"; check the address.`, [
          'Go to the arcade',
          '#/',
        ]),
      }
  }
}
