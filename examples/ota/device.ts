import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Updater } from './client.ts'

// One waking of the device. Its parent stands in for the push service and the scheduler.
const [manifestUrl = '', directory = ''] = process.argv.slice(2)

const updater = new Updater({
  manifestUrl,
  directory,
  maxDuration: 600_000,
  maxWait: 1500,
  async install(image, version) {
    console.log(`  device: ${version} matches its checksum, installing`)
    await copyFile(image, join(directory, 'firmware'))
  },
})

process.on('message', () => updater.handleNewRelease())
process.send?.(await updater.run(), () => process.disconnect?.())
