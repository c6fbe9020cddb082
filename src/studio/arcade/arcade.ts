import { Task } from '@lit/task'
import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import { isShipped } from '../../games/shipped.js'
import { pageFor } from './pages/page-for.js'
import { courseSite } from '../ui/course-site.js'
import { listen } from '../ui/listen.js'
import { pageStyles } from '../ui/page-styles.js'
import { sideways } from '../ui/phone.js'
import { problemPage, type Page } from '../ui/problem.js'
import { ScrollPlaces } from './scroll-places.js'
import { parseRoute, type Route } from './routes.js'
import { controls, theme } from '../ui/theme.js'

const allSections = [
  ['', 'Play'],
  ['gallery', 'Gallery'],
  ['course', 'Course'],
  ['playground', 'Playground'],
  ['manual', 'Manual'],
] as const

/** A teacher's site opens at their course, and does not offer the games. */
const sections = allSections.filter(([name]) => !courseSite || !['', 'gallery'].includes(name))

function routeOf(hash: string): Route {
  const route = parseRoute(hash)
  return courseSite && route.page === '' ? { ...route, page: 'course' } : route
}

function unavailablePage(thrown: unknown): Page {
  console.error(thrown)
  const sentence = 'This page could not be fetched; check your connection, then reload.'
  return { title: 'Not available', content: problemPage('Not available', sentence, ['Go to the front page', '#/']) }
}

/** `<sheen-arcade>`: the site's header, and the page that the address names. */
class Arcade extends LitElement {
  static override styles = [
    theme,
    controls,
    pageStyles,
    css`
      :host {
        min-height: 100dvh;
        background: var(--paper);
        --gutter: clamp(10px, 2.5vw, 24px);
        --header-height: 54px;
      }
      header {
        display: flex;
        align-items: center;
        gap: clamp(4px, 3vw, 28px);
        height: var(--header-height);
        padding: 0 var(--gutter);
        border-bottom: 1px solid var(--line);
      }
      header a {
        color: inherit;
        text-decoration: none;
      }
      .brand {
        display: flex;
        align-items: center;
        gap: 8px;
        font-size: 19px;
        font-weight: 750;
        letter-spacing: -0.02em;
      }
      nav {
        display: flex;
        flex: 1;
        align-self: stretch;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        display: grid;
        place-items: center;
        padding: 2px clamp(6px, 1.6vw, 14px) 0;
        border-bottom: 2px solid transparent;
        color: var(--muted);
        font-weight: 500;
        outline-offset: -4px;
      }
      nav a:hover {
        color: var(--ink);
      }
      nav a[aria-current] {
        border-color: var(--accent);
        color: var(--ink);
      }
      @media (max-width: 520px) {
        .brand span {
          display: none;
        }
        nav {
          justify-content: space-between;
          font-size: clamp(12.5px, 3.8vw, 14px);
        }
        nav a {
          padding-inline: 3px;
        }
      }
      @media (max-width: 520px), ${sideways} {
        :host {
          --header-height: 44px;
          --gutter: 10px;
        }
      }
    `,
  ]
  readonly #places = new ScrollPlaces()
  /** Its value is the page in view, which stays until the next is ready. */
  readonly #page: Task<[hash: string], Page> = new Task(this, {
    task: ([hash]) => pageFor(routeOf(hash)).catch(unavailablePage),
    onComplete: ({ title }) => {
      if (title !== this.#page.value?.title) scrollTo(0, 0)
      document.title = `${title} · ${courseSite?.title ?? 'Sheen'}`
      // By the next frame, the page and all its parts are laid out.
      requestAnimationFrame(() => this.#places.restore())
    },
  })

  constructor() {
    super()
    listen(this, window, 'hashchange', () => this.#page.run([location.hash]))
  }

  override render(): TemplateResult {
    const { page } = routeOf(location.hash)
    const section = isShipped(page) ? '' : page
    return html`
      <header>
        <a class="brand" href="#/" aria-label="Sheen"
          ><img src="icon.svg" alt="" width="28" height="28" /><span>Sheen</span></a
        >
        <nav aria-label="Site">
          ${sections.map(([name, label]) => html`<a href="#/${name}" aria-current=${name === section ? 'page' : nothing}>${label}</a>`)}
        </nav>
      </header>
      <main>${this.#page.value?.content}</main>
    `
  }
}

customElements.define('sheen-arcade', Arcade)
