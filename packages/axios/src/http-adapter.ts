import axios, { type AxiosAdapter, type AxiosResponse, type InternalAxiosRequestConfig } from 'axios'

declare const Buffer: { concat(chunks: Uint8Array[]): { toString(encoding?: string): string } }

/** Requests the body as a stream, which `onHeaders` may wrap, and then buffers it as the http adapter would. */
export async function sendAndBufferBody(
  adapter: AxiosAdapter,
  config: InternalAxiosRequestConfig,
  onHeaders: (response: AxiosResponse) => void,
): Promise<AxiosResponse> {
  const { responseType, responseEncoding = 'utf8', maxContentLength = -1 } = config
  config.responseType = 'stream'
  const sending = adapter(config)
  const response: AxiosResponse = await sending.catch((error) => error.response ?? sending)
  onHeaders(response)
  if (responseType === 'stream') return sending

  const { data } = response
  const chunks: Uint8Array[] = []
  let length = 0
  response.data = undefined
  try {
    for await (const chunk of data) {
      chunks.push(chunk)
      length += chunk.length
      if (maxContentLength > -1 && length > maxContentLength) {
        throw new axios.AxiosError(`The body is over maxContentLength (${maxContentLength})`, 'ERR_BAD_RESPONSE')
      }
    }
  } catch (error) {
    throw axios.isAxiosError(error)
      ? error
      : axios.AxiosError.from(error, undefined, config, response.request, response)
  }
  const bytes = Buffer.concat(chunks)
  response.data = responseType === 'arraybuffer' ? bytes : bytes.toString(responseEncoding).replace(/^\uFEFF/, '')
  return sending
}

/** Offsets download progress and `maxContentLength` by the start of `range`. Without one, the first request reports progress. */
export function applyRangeOffset(config: InternalAxiosRequestConfig, range: string | false | null | undefined): void {
  const { onDownloadProgress, maxContentLength = -1 } = config
  delete config.onDownloadProgress
  if (!range) return
  const offset = Number(/\d+/.exec(range))
  if (maxContentLength > -1) config.maxContentLength = Math.max(0, maxContentLength - offset)
  if (!onDownloadProgress) return
  config.onDownloadProgress = (event) => {
    const [loaded, total] = [event.loaded + offset, event.total && event.total + offset]
    onDownloadProgress({ ...event, loaded, ...(total && { total, progress: loaded / total }) })
  }
}

/** Buffers a form that axios built with the `form-data` package, so that it can be replayed, and sets its `Content-Type`. */
export function bufferForm({ data, headers }: InternalAxiosRequestConfig): Uint8Array | undefined {
  if (!data?.getBuffer) return undefined
  try {
    const bytes = data.getBuffer()
    headers.set(data.getHeaders())
    return bytes
  } catch {
    // One of its fields is a stream.
    return undefined
  }
}
