import { Chat } from '@/client/Chat'
import { Page } from '@/client/Page'
import { chatUrl } from '@/server/chat'
import { currentTrip } from '@/server/trips'

export default async function ChatPage() {
  const trip = await currentTrip()
  return (
    <Page title="Chat">
      <Chat url={await chatUrl(trip)} history={trip.messages} />
    </Page>
  )
}
