<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  {% for (kind, part) in parts %}
  <Relationship Id="{{ kind }}" Target="{{ part }}"
      Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{{ kind }}"/>
  {% endfor %}
</Relationships>
