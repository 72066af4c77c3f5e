<!-- Word's styles. Type sizes are in half points, and lengths in twentieths of a point. -->
<w:styles {namespaces}>
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="{font}" w:hAnsi="{font}" w:cs="Arial"/>
      <w:sz w:val="{size}"/><w:szCs w:val="{size}"/><w:lang w:val="en-GB"/>
    </w:rPr></w:rPrDefault>
    <w:pPrDefault><w:pPr><w:widowControl/></w:pPr></w:pPrDefault>
  </w:docDefaults>

  <w:style w:type="paragraph" w:default="1" w:styleId="Normal">
    <w:name w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:after="60"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading1">
    <w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:after="0"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="{title}"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading2">
    <w:name w:val="heading 2"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="60" w:after="60"/><w:outlineLvl w:val="1"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="{heading}"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="PlanHeading">
    <w:name w:val="Plan Heading"/><w:basedOn w:val="Heading2"/><w:next w:val="Normal"/><w:qFormat/>
    <w:pPr>
      <w:pBdr><w:bottom w:val="single" w:sz="4" w:space="1"/></w:pBdr>
      <w:spacing w:before="140" w:after="60"/>
    </w:pPr>
    <w:rPr><w:sz w:val="{size}"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Subtitle">
    <w:name w:val="Subtitle"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
    <w:pPr>
      <w:pBdr><w:bottom w:val="single" w:sz="16" w:space="3"/></w:pBdr><w:spacing w:after="140"/>
    </w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Footer">
    <w:name w:val="footer"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:after="0"/></w:pPr>
    <w:rPr><w:sz w:val="18"/><w:szCs w:val="18"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="NameLine">
    <w:name w:val="Name Line"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="240" w:after="160"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WordBank">
    <w:name w:val="Word Bank"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr>
      <w:pBdr>
        <w:top w:val="single" w:sz="10" w:space="3"/><w:left w:val="single" w:sz="10" w:space="4"/>
        <w:bottom w:val="single" w:sz="10" w:space="3"/><w:right w:val="single" w:sz="10" w:space="4"/>
      </w:pBdr>
      <w:spacing w:before="60" w:after="140"/><w:ind w:left="100" w:right="100"/>
    </w:pPr>
  </w:style>

  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Part">
    <w:name w:val="Question Part"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="40" w:after="40"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Question">
    <w:name w:val="Question"/><w:basedOn w:val="Part"/><w:qFormat/>
    <w:pPr><w:ind w:left="{indent}" w:hanging="{indent}"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Answer">
    <w:name w:val="Answer"/><w:basedOn w:val="Part"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="20"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="ExampleText">
    <w:name w:val="Example Text"/><w:basedOn w:val="Answer"/><w:qFormat/>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Working">
    <w:name w:val="Working"/><w:basedOn w:val="Answer"/><w:qFormat/>
    <w:pPr><w:pBdr><w:left w:val="single" w:sz="10" w:space="4"/></w:pBdr></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Figure">
    <w:name w:val="Figure"/><w:basedOn w:val="Part"/>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Caption">
    <w:name w:val="caption"/><w:basedOn w:val="Part"/><w:qFormat/>
    <w:pPr><w:keepNext/></w:pPr>
    <w:rPr><w:b/><w:bCs/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Marks">
    <w:name w:val="Marks"/><w:basedOn w:val="Answer"/><w:qFormat/>
    <w:pPr><w:jc w:val="right"/></w:pPr>
    <w:rPr><w:b/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="AnswerBox">
    <w:name w:val="Answer Box"/><w:basedOn w:val="Part"/><w:qFormat/>
    <w:pPr>
      <w:pBdr>
        <w:top w:val="single" w:sz="6"/><w:left w:val="single" w:sz="6"/>
        <w:bottom w:val="single" w:sz="6"/><w:right w:val="single" w:sz="6"/>
      </w:pBdr>
      <w:spacing w:line="{box}" w:lineRule="atLeast"/><w:ind w:left="30" w:right="30"/><w:jc w:val="center"/>
    </w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TallAnswerBox">
    <w:name w:val="Tall Answer Box"/><w:basedOn w:val="AnswerBox"/><w:qFormat/>
    <w:pPr><w:spacing w:line="{tall_box}" w:lineRule="atLeast"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="FractionBox">
    <w:name w:val="Fraction Box"/><w:basedOn w:val="AnswerBox"/><w:qFormat/>
    <w:pPr><w:spacing w:line="220" w:lineRule="auto"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WritingLine">
    <w:name w:val="Writing Line"/><w:basedOn w:val="Part"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="0" w:line="{writing}" w:lineRule="atLeast"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TableText">
    <w:name w:val="Table Text"/><w:basedOn w:val="Part"/><w:qFormat/>
    <w:pPr><w:spacing w:before="20" w:after="20"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TableValue">
    <w:name w:val="Table Value"/><w:basedOn w:val="TableText"/><w:qFormat/>
    <w:pPr><w:jc w:val="center"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Gap">
    <w:name w:val="Gap"/><w:basedOn w:val="Part"/><w:next w:val="Part"/>
    <w:pPr><w:spacing w:before="0" w:after="0" w:line="20" w:lineRule="atLeast"/></w:pPr>
    <w:rPr><w:sz w:val="2"/><w:szCs w:val="2"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WorkingSpace">
    <w:name w:val="Working Space"/><w:basedOn w:val="Normal"/><w:next w:val="Question"/><w:qFormat/>
    <w:pPr><w:spacing w:after="0"/></w:pPr>
    <w:rPr><w:sz w:val="12"/><w:szCs w:val="12"/></w:rPr>
  </w:style>

  <w:style w:type="paragraph" w:customStyle="1" w:styleId="MarkingGrid">
    <w:name w:val="Marking Grid"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="20" w:after="20"/></w:pPr>
    <w:rPr><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TeacherNotes">
    <w:name w:val="Teacher Notes"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:pBdr><w:left w:val="single" w:sz="10" w:space="4"/></w:pBdr><w:ind w:left="110"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="ListBullet">
    <w:name w:val="List Bullet"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:contextualSpacing/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="ListNumber">
    <w:name w:val="List Number"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:numPr><w:numId w:val="5"/></w:numPr><w:contextualSpacing/></w:pPr>
  </w:style>

  <w:style w:type="character" w:styleId="Strong">
    <w:name w:val="Strong"/><w:qFormat/><w:rPr><w:b/><w:bCs/></w:rPr>
  </w:style>
  <w:style w:type="character" w:styleId="Emphasis">
    <w:name w:val="Emphasis"/><w:qFormat/><w:rPr><w:i/><w:iCs/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="Small">
    <w:name w:val="Small"/><w:rPr><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="QuestionNumber">
    <w:name w:val="Question Number"/><w:qFormat/>
    <w:rPr><w:b/><w:sz w:val="{heading}"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="Fraction">
    <w:name w:val="Fraction"/><w:rPr><w:sz w:val="{fraction}"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="FractionBar">
    <w:name w:val="Fraction Bar"/><w:rPr><w:strike/></w:rPr>
  </w:style>

  <w:style w:type="table" w:default="1" w:styleId="TableNormal">
    <w:name w:val="Normal Table"/>
    <w:tblPr><w:tblCellMar><w:left w:w="80" w:type="dxa"/><w:right w:w="80" w:type="dxa"/></w:tblCellMar></w:tblPr>
  </w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Layout">
    <w:name w:val="Layout"/><w:basedOn w:val="TableNormal"/>
    <w:tblPr><w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr>
  </w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Example">
    <w:name w:val="Example"/><w:basedOn w:val="TableNormal"/>
    <w:tblPr>
      <w:tblBorders>
        <w:top w:val="single" w:sz="4"/><w:left w:val="single" w:sz="4"/>
        <w:bottom w:val="single" w:sz="4"/><w:right w:val="single" w:sz="4"/>
      </w:tblBorders>
      <w:tblCellMar>
        <w:top w:w="60" w:type="dxa"/><w:left w:w="80" w:type="dxa"/>
        <w:bottom w:w="40" w:type="dxa"/><w:right w:w="80" w:type="dxa"/>
      </w:tblCellMar>
    </w:tblPr>
  </w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="DataTable">
    <w:name w:val="Data Table"/><w:basedOn w:val="TableNormal"/>
    <w:tblPr>
      <w:tblBorders>
        <w:top w:val="single" w:sz="4"/><w:left w:val="single" w:sz="4"/>
        <w:bottom w:val="single" w:sz="4"/><w:right w:val="single" w:sz="4"/>
        <w:insideH w:val="single" w:sz="4"/><w:insideV w:val="single" w:sz="4"/>
      </w:tblBorders>
    </w:tblPr>
    <w:tblStylePr w:type="firstRow">
      <w:rPr><w:b/><w:bCs/></w:rPr>
      <w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="10"/></w:tcBorders></w:tcPr>
    </w:tblStylePr>
  </w:style>
</w:styles>
