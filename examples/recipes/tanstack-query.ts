import { QueryClient, type QueryFunctionContext } from '@tanstack/query-core'
import { withRetry } from 'forbear/ky'
import ky from 'ky'

export function createQueries(baseUrl: string) {
  const api = withRetry(ky.create({ baseUrl }), { maxDuration: 15_000 })
  const queryClient = new QueryClient({ defaultOptions: { queries: { retry: false } } })

  const todos = {
    queryKey: ['todos'],
    queryFn: ({ signal }: QueryFunctionContext) => api.get('todos', { signal }).json<string[]>(),
  }
  const addTodo = {
    mutationFn: (title: string) => api.post('todos', { json: { title } }).json(),
  }
  return { queryClient, todos, addTodo }
}
