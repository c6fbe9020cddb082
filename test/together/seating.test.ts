import { range } from 'sheen'
import { expect, it } from 'vitest'
import { defaultRoomLimits, newRoom } from '../../src/together/room/room.js'
import { enter, leave } from '../../src/together/room/seating.js'

/** A room of two whose first player has dropped, and a way to come in and go again. */
function roomToVisit(limits = defaultRoomLimits) {
  let room = newRoom('attic', 2, 7)
  let id = 0
  function come(now, changes = {}) {
    const newcomer = { id: ++id, token: `token${id}`, isCodeShared: false }
    const [entered, posts] = enter({ now, limits }, newcomer, { token: null, had: null, ...changes }, room)
    room = entered
    return posts.at(-1).message
  }
  const go = (now, who) => ([room] = leave({ now, limits }, who, room))
  come(0)
  come(0)
  go(0, 1)
  return (now, changes = {}) => {
    const answer = come(now, changes)
    go(now, id)
    return answer
  }
}

const welcomes = (answers) => answers.filter(({ kind }) => kind === 'welcome').length

it('sends its past to spectators 40 times in ten seconds, and still lets a player back', () => {
  const visit = roomToVisit()
  expect(welcomes(range(50).map(() => visit(1)))).toBe(40)
  expect(visit(600)).toMatchObject({ reason: expect.stringContaining('entered too often'), mayReturn: false })
  expect(visit(600, { had: { seed: 7, beats: 0 } })).toMatchObject({ kind: 'goodbye', mayReturn: true })
  expect([visit(600, { token: 'token1' }).kind, visit(601).kind]).toEqual(['welcome', 'welcome'])
})

it('holds a returning player to the same, and lets a larger audience all come at once', () => {
  const visit = roomToVisit()
  expect(welcomes(range(50).map(() => visit(700, { token: 'token1' })))).toBe(40)
  const watch = roomToVisit({ ...defaultRoomLimits, spectators: 45 })
  expect(welcomes(range(50).map(() => watch(1)))).toBe(45)
})
