import { expect, test } from 'vitest'
import { findLeak, MIRROR_HEADERS } from './credentials.js'

const { bearerMirror, keyMirror } = MIRROR_HEADERS

test.for([
  ['primary', { authorization: 'Bearer 1.5' }, undefined],
  ['primary', { authorization: 'Bearer 2.5' }, "another user's token"],
  ['primary', { authorization: bearerMirror.Authorization }, 'the credential of bearerMirror'],
  ['thirdParty', { 'x-mirror-key': keyMirror['X-Mirror-Key'] }, 'the credential of keyMirror'],
  ['keyMirror', { 'x-mirror-key': keyMirror['X-Mirror-Key'] }, undefined],
  ['keyMirror', { authorization: 'Bearer 1.5' }, "the user's token"],
  ['plainMirror', { authorization: 'Bearer 1.5', 'x-initial-version': '5' }, undefined],
  ['plainMirror', { authorization: 'Bearer 1.6', 'x-initial-version': '5' }, 'a refreshed token'],
])("the soak's check at %s classifies user 1's %j as %s", ([serverName, headers, leak]) => {
  expect(findLeak(serverName, '1', headers)).toBe(leak)
})
