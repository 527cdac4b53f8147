import { Ask } from '@/client/Ask'
import { Page } from '@/client/Page'
import { currentTrip } from '@/server/trips'

export default async function AskPage() {
  const { questions } = await currentTrip()
  return (
    <Page title="Ask Tally">
      <Ask earlier={questions} />
    </Page>
  )
}
