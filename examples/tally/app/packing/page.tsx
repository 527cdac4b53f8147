import { Notes } from '@/client/Notes'
import { PackingList } from '@/client/PackingList'
import { Page } from '@/client/Page'

export default function PackingPage() {
  return (
    <Page title="Packing">
      <p>Your list and notes stay on this device, and work with no signal.</p>
      <PackingList />
      <Notes />
    </Page>
  )
}
