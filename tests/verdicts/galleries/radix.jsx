import * as R from '@radix-ui/themes'
import { COLUMNS, LONG, PICTURE, ROWS, show, TABS } from './sample.jsx'

show(
  <R.Theme>
    <R.Flex direction="column" gap="5" p="4">
      <R.Flex gap="2" wrap="wrap">
        <R.DropdownMenu.Root>
          <R.DropdownMenu.Trigger>
            <R.Button>Open menu</R.Button>
          </R.DropdownMenu.Trigger>
          <R.DropdownMenu.Content>
            {TABS.map((tab) => (
              <R.DropdownMenu.Item key={tab} shortcut="Ctrl E">
                {tab}
              </R.DropdownMenu.Item>
            ))}
          </R.DropdownMenu.Content>
        </R.DropdownMenu.Root>
        <R.Dialog.Root>
          <R.Dialog.Trigger>
            <R.Button>Open dialog</R.Button>
          </R.Dialog.Trigger>
          <R.Dialog.Content>
            <R.Dialog.Title>Terms</R.Dialog.Title>
            <R.Dialog.Description>{LONG.repeat(30)}</R.Dialog.Description>
          </R.Dialog.Content>
        </R.Dialog.Root>
        <R.Popover.Root>
          <R.Popover.Trigger>
            <R.Button>Open popover</R.Button>
          </R.Popover.Trigger>
          <R.Popover.Content maxWidth="280px">
            {LONG}
            <R.TextArea />
          </R.Popover.Content>
        </R.Popover.Root>
        <R.Select.Root defaultValue={TABS[2]}>
          <R.Select.Trigger aria-label="Open list" />
          <R.Select.Content>
            {TABS.map((tab) => (
              <R.Select.Item key={tab} value={tab}>
                {tab}
              </R.Select.Item>
            ))}
          </R.Select.Content>
        </R.Select.Root>
      </R.Flex>
      <R.Heading truncate>{LONG}</R.Heading>
      <R.Tabs.Root defaultValue={TABS[0]}>
        <R.Tabs.List>
          {TABS.map((tab) => (
            <R.Tabs.Trigger key={tab} value={tab}>
              {tab}
            </R.Tabs.Trigger>
          ))}
        </R.Tabs.List>
        <R.Tabs.Content value={TABS[0]}>{LONG}</R.Tabs.Content>
      </R.Tabs.Root>
      <R.SegmentedControl.Root defaultValue={TABS[1]}>
        {TABS.slice(0, 3).map((tab) => (
          <R.SegmentedControl.Item key={tab} value={tab}>
            {tab}
          </R.SegmentedControl.Item>
        ))}
      </R.SegmentedControl.Root>
      <R.TextField.Root placeholder="Search">
        <R.TextField.Slot>@</R.TextField.Slot>
        <R.TextField.Slot>
          <R.IconButton size="1" variant="ghost">
            ×
          </R.IconButton>
        </R.TextField.Slot>
      </R.TextField.Root>
      <R.Flex gap="3" align="center" wrap="wrap">
        <R.Text as="label">
          <R.Checkbox defaultChecked /> Notify
        </R.Text>
        <R.Switch />
        <R.Avatar fallback="AB" />
        <R.Badge>Paid</R.Badge>
        <R.Kbd>Shift + Tab</R.Kbd>
        <R.Code>npm test</R.Code>
        <R.Button loading>Saving</R.Button>
        <R.Button variant="ghost">Cancel</R.Button>
      </R.Flex>
      <R.Slider defaultValue={[20, 70]} />
      <R.Progress value={40} />
      <R.RadioCards.Root defaultValue={TABS[0]}>
        {TABS.slice(0, 3).map((tab) => (
          <R.RadioCards.Item key={tab} value={tab}>
            {tab}
          </R.RadioCards.Item>
        ))}
      </R.RadioCards.Root>
      <R.CheckboxCards.Root>
        {TABS.slice(0, 2).map((tab) => (
          <R.CheckboxCards.Item key={tab} value={tab}>
            {LONG}
          </R.CheckboxCards.Item>
        ))}
      </R.CheckboxCards.Root>
      <R.Tooltip open content="Saves the draft">
        <R.Button>Save</R.Button>
      </R.Tooltip>
      <R.Callout.Root>
        <R.Callout.Text>{LONG}</R.Callout.Text>
      </R.Callout.Root>
      <R.Card>
        <R.Inset side="top" pb="current">
          <img src={PICTURE} alt="" width="100%" height="80" />
        </R.Inset>
        {LONG}
      </R.Card>
      <R.ScrollArea type="always" style={{ height: 60 }}>
        <R.Box width="900px">{LONG.repeat(8)}</R.Box>
      </R.ScrollArea>
      <R.DataList.Root>
        <R.DataList.Item>
          <R.DataList.Label>Report</R.DataList.Label>
          <R.DataList.Value>{LONG}</R.DataList.Value>
        </R.DataList.Item>
      </R.DataList.Root>
      <R.Table.Root variant="surface">
        <R.Table.Header>
          <R.Table.Row>
            {COLUMNS.map((column) => (
              <R.Table.ColumnHeaderCell key={column}>{column}</R.Table.ColumnHeaderCell>
            ))}
          </R.Table.Row>
        </R.Table.Header>
        <R.Table.Body>
          {ROWS.map((row) => (
            <R.Table.Row key={row.key}>
              {COLUMNS.map((column) => (
                <R.Table.Cell key={column}>{row[column]}</R.Table.Cell>
              ))}
            </R.Table.Row>
          ))}
        </R.Table.Body>
      </R.Table.Root>
      <R.Skeleton>Loading the orders</R.Skeleton>
      <R.Blockquote>{LONG}</R.Blockquote>
    </R.Flex>
  </R.Theme>,
)
