import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';

interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; title: string; content: ReactNode }[];
  selected: Id;
  onSelect: (id: Id) => void;
}

export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: TabsProps<Id>): ReactNode {
  const shown = tabs.find((tab) => tab.id === selected) ?? tabs[0];
  return (
    <AriaTabs className="tabs" selectedKey={shown.id} onSelectionChange={(id) => onSelect(id as Id)}>
      <TabList className="tab-list" aria-label={label}>
        {tabs.map(({ id, title }) => (
          <Tab key={id} id={id} className="tab">
            {title}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={shown.id} id={shown.id} className="tab-panel">
        {shown.content}
      </TabPanel>
    </AriaTabs>
  );
}
