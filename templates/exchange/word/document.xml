<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% macro paragraph(style, text) %}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/></w:pPr><w:r><w:t>{{ text }}</w:t></w:r></w:p>
{% endmacro %}

{% macro cell(table, column, text, is_bold, stays_with_next) %}
<w:tc>
  <w:tcPr><w:tcW w:w="{{ table.width(column) }}" w:type="dxa"/></w:tcPr>
  <w:p>
    <w:pPr>
      <w:pStyle w:val="Cell"/>
      {% if stays_with_next %}<w:keepNext/>{% endif %}
      {% if column.is_number %}<w:jc w:val="center"/>{% endif %}
    </w:pPr>
    <w:r>{% if is_bold %}<w:rPr><w:b/></w:rPr>{% endif %}<w:t>{{ text }}</w:t></w:r>
  </w:p>
</w:tc>
{% endmacro %}

<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
    xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
    xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
{% if let Some((width, height)) = self.logo_size() %}
<w:p>
  <w:pPr><w:jc w:val="center"/></w:pPr>
  <w:r><w:drawing><wp:inline>
    <wp:extent cx="{{ width }}" cy="{{ height }}"/>
    <wp:docPr id="1" name="Logo"/>
    <a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
      <pic:nvPicPr><pic:cNvPr id="1" name="Logo"/><pic:cNvPicPr/></pic:nvPicPr>
      <pic:blipFill><a:blip r:embed="image"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
      <pic:spPr>
        <a:xfrm><a:off x="0" y="0"/><a:ext cx="{{ width }}" cy="{{ height }}"/></a:xfrm>
        <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
      </pic:spPr>
    </pic:pic></a:graphicData></a:graphic>
  </wp:inline></w:drawing></w:r>
</w:p>
{% endif %}
{% for line in letterhead %}{{ paragraph("Letterhead", line) }}{% endfor %}
{% for line in title %}{{ paragraph("Title", line) }}{% endfor %}
{% for block in blocks %}
{% match block %}
{% when Block::Heading(text) %}{{ paragraph("Heading1", text) }}
{% when Block::Subheading(text) %}{{ paragraph("Heading2", text) }}
{% when Block::Paragraph(text) %}{{ paragraph("Normal", text) }}
{% when Block::Table(table) %}
<w:tbl>
  <w:tblPr>
    <w:tblStyle w:val="TableGrid"/><w:tblW w:w="{{ self::TEXT_WIDTH }}" w:type="dxa"/><w:tblLayout w:type="fixed"/>
  </w:tblPr>
  <w:tblGrid>{% for column in table.columns %}<w:gridCol w:w="{{ table.width(column) }}"/>{% endfor %}</w:tblGrid>
  <w:tr>
    <w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>
    {% for column in table.columns %}{{ cell(table, column, column.heading, true, true) }}{% endfor %}
  </w:tr>
  {% for row in table.rows %}
  {% let is_totals = loop.last && table.has_totals %}
  {% let stays_with_next = !loop.last && table.is_short() %}
  <w:tr>
    <w:trPr><w:cantSplit/></w:trPr>
    {% for (column, text) in table.columns.iter().zip(row.iter()) %}
    {{ cell(table, column, text, is_totals, stays_with_next) }}
    {% endfor %}
  </w:tr>
  {% endfor %}
</w:tbl>
{% endmatch %}
{% endfor %}
{{ paragraph("Closing", closing) }}
{% let signer_width = self::TEXT_WIDTH / signers.len().clamp(1, self::SIGNERS_IN_A_ROW) %}
<w:tbl>
  <w:tblPr><w:tblW w:w="{{ self::TEXT_WIDTH }}" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr>
  <w:tblGrid>
    {% for _ in signers.iter().take(self::SIGNERS_IN_A_ROW) %}<w:gridCol w:w="{{ signer_width }}"/>{% endfor %}
  </w:tblGrid>
  {% for row in signers.chunks(self::SIGNERS_IN_A_ROW) %}
  <w:tr>
    <w:trPr><w:cantSplit/></w:trPr>
    {% for signer in row %}
    <w:tc>
      <w:tcPr><w:tcW w:w="{{ signer_width }}" w:type="dxa"/></w:tcPr>
      {{ paragraph("Signer", signer.name.as_deref().unwrap_or("……………………………")) }}
      {{ paragraph("Letterhead", signer.office) }}
    </w:tc>
    {% endfor %}
  </w:tr>
  {% endfor %}
</w:tbl>
<w:p/>
<w:sectPr>
  <w:footerReference w:type="default" r:id="footer"/>
  <w:pgSz w:w="11906" w:h="16838"/>
  <w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
